//! The registry of rules.

mod churn;
mod leak;
mod report;

pub use report::Report;

use crate::analysis::{Analysis, Heat};
use crate::finding::Severity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Leak,
    Churn,
}

/// Where a check of one file can place findings and evidence that matter to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Its findings lie in the file checked.
    File,
    /// They can lie in, or be caused by, the files that use this one.
    Users,
    /// They can lie in the files that this one's hot code calls.
    Callees(Heat),
}

#[derive(Debug)]
pub struct Rule {
    pub id: &'static str,
    pub category: Category,
    /// The severity that it usually reports at. A finding's own follows its evidence.
    pub severity: Severity,
    pub on_by_default: bool,
    /// Its page in `rules/`: a title, a one-sentence summary, a paragraph on why it matters, then sections.
    pub page: &'static str,
    pub reach: Reach,
    pub check: for<'p> fn(&Analysis<'p>) -> Vec<Report<'p>>,
}

macro_rules! registry {
    ($($folder:ident: $category:ident { $($module:ident: $id:literal, $severity:ident, $reach:expr $(, $opt_in:ident)?;)* })*) => {


        /// Where two rules report the same place, the first one's finding stands.
        pub static RULES: &[&Rule] = &[$($(&Rule {
            id: $id,
            category: Category::$category,
            severity: Severity::$severity,
            on_by_default: stringify!($($opt_in)?).is_empty(),
            page: include_str!(concat!("../../rules/", $id, ".md")),
            reach: $reach,
            check: $folder::$module::check,
        },)*)*];
    };
}

registry! {
    leak: Leak {
        missing_unregister: "missing-unregister", Error, Reach::Users;
        growing_collection: "growing-collection", Error, Reach::Users;
        static_inner_instance: "static-inner-instance", Error, Reach::Users;
        singleton_context: "singleton-context", Error, Reach::Users;
        static_reference: "static-reference", Error, Reach::Users;
        viewmodel_holds_ui: "viewmodel-holds-ui", Error, Reach::Users;
        handler_leak: "handler-leak", Warning, Reach::File;
        unreleased_resource: "unreleased-resource", Error, Reach::File;
        unclosed_resource: "unclosed-resource", Error, Reach::File;
        background_task_leak: "background-task-leak", Warning, Reach::File;
        webview_not_destroyed: "webview-not-destroyed", Error, Reach::File;
        finalizer_resurrection: "finalizer-resurrection", Error, Reach::File;
        fragment_view_retained: "fragment-view-retained", Warning, Reach::File;
        fragment_lifecycle_owner: "fragment-lifecycle-owner", Warning, Reach::File;
        undisposed_subscription: "undisposed-subscription", Error, Reach::File;
        unscoped_coroutine: "unscoped-coroutine", Warning, Reach::Users;
        endless_animator: "endless-animator", Error, Reach::Users;
        undismissed_dialog: "undismissed-dialog", Warning, Reach::Users;
        service_from_activity: "service-from-activity", Error, Reach::File;
        binder_holds_service: "binder-holds-service", Warning, Reach::File;
        unrecycled_bitmap: "unrecycled-bitmap", Note, Reach::File, opt_in;
    }
    churn: Churn {
        unpooled_object: "unpooled-object", Note, Reach::File;
        alloc_in_draw: "alloc-in-draw", Warning, Reach::Callees(Heat::Frame);
        alloc_in_bind: "alloc-in-bind", Warning, Reach::Callees(Heat::Row);
        alloc_in_composition: "alloc-in-composition", Warning, Reach::File;
        alloc_in_loop: "alloc-in-loop", Warning, Reach::File;
        string_concat_in_loop: "string-concat-in-loop", Warning, Reach::File;
        explicit_gc: "explicit-gc", Warning, Reach::File;
    }
}
