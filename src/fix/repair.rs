//! What a rule wants changed, said once for both languages.

use crate::analysis::{Obligation, Resource};
use crate::model::Node;

#[derive(Clone, Debug)]
pub enum Repair<'p> {
    /// Release, on every path, a resource that one function has to release.
    Close(Resource<'p>),
    /// Meet the obligation in its owner's teardown.
    Release(Obligation<'p>),
    /// Let go of the view in this field of a Fragment when that view ends.
    ClearView(Node<'p>),
    /// Set the field that this store writes to null when the storing class ends.
    ClearField(Node<'p>),
    /// Take the instance that this call adds to a long-lived collection out of it when it ends.
    RemoveEntry(Node<'p>),
    /// Take the application context from this Context expression.
    ApplicationContext(Node<'p>),
    /// Ask the application context in this `getSystemService` call.
    ServiceFromApplication(Node<'p>),
    /// Tie this owner, lifecycle or scope expression to the Fragment's view.
    ViewLifecycle(Node<'p>),
    /// Run this launch in the scope of its owner's lifecycle.
    LifecycleScope(Obligation<'p>),
    /// Make this inner or anonymous class nested, with a weak reference to its outer instance.
    Nest(Node<'p>),
    /// Build this once, in a field.
    HoistToField(Node<'p>),
    /// Build this once, above the loop or iterating lambda.
    HoistAboveLoop {
        allocation: Node<'p>,
        repeated: Node<'p>,
    },
    Remember(Node<'p>),
    StringBuilder {
        append: Node<'p>,
        repeated: Node<'p>,
    },
    /// Call the pool's method in place of this constructor.
    Pool {
        construction: Node<'p>,
        method: &'p str,
    },
    RemoveCall(Node<'p>),
}
