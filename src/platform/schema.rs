//! The form of `rules/platform/*.toml`, which `leaklint.toml` shares.
//!
//! A type is declared under its qualified name and referred to by that name or by any dotted
//! suffix of it that no other type has (`Cursor`, `RecyclerView.Adapter`).
//!
//! Members go by their Java names: `getContext` also covers Kotlin's `context`, and `setAdapter`
//! covers `adapter = x`. Static methods, Kotlin-only properties and extensions are members of the
//! type they are called on. `new` is the constructor. Extensions on every type belong to
//! `kotlin.Any`, and functions without a receiver to `kotlin.TopLevel`. Subtypes inherit all but
//! `new`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// One file of platform knowledge.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tables {
    /// Types by qualified name. Entries for one type in several files are merged.
    pub types: BTreeMap<String, TypeEntry>,
    /// Calls that must be undone, and the calls that undo them.
    pub duties: Vec<DutyEntry>,
    /// The callbacks of types whose life the framework runs.
    pub lifecycles: Vec<LifecycleEntry>,
    /// Supertypes of library types that have neither source nor an entry. The first match wins.
    pub conventions: Vec<Convention>,
}

/// What is known of one type.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct TypeEntry {
    /// Other qualified names of the same type, such as its support-library name.
    pub also: Vec<String>,
    /// Direct supertypes.
    pub extends: Vec<String>,
    /// What instances are. Subtypes inherit these.
    pub traits: Vec<Trait>,
    /// Methods that release an instance, the usual one first. Makes the type a resource, which
    /// its constructor acquires.
    pub release: Vec<String>,
    /// Result types by member. Besides a type: `self` for the receiver itself, `arg0` for the
    /// first argument itself, `element` for the receiver's last type argument, and `requested`
    /// for the type that the call names in a type argument or class literal.
    pub returns: BTreeMap<String, String>,
    /// Members by what they do.
    pub effects: BTreeMap<Effect, Vec<String>>,
    /// The API level from which the type is `AutoCloseable`, where it was not always.
    pub closeable_from: Option<u32>,
    /// For a system service: the `Context` constant that names it.
    pub service_constant: Option<String>,
    /// The API level from which the type no longer keeps the `Context` that it was taken from.
    pub keeps_context_below: Option<u32>,
    /// What to call in place of the constructor, such as `Message.obtain`.
    pub pool: Option<String>,
    /// The method that returns a `reusable` instance to its state after `new T()`.
    pub reset: Option<String>,
}

/// What the instances of a type are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    Context,
    Application,
    Activity,
    Service,
    Fragment,
    /// A Fragment that often has no view.
    DialogFragment,
    View,
    WebView,
    /// A generated view binding or data binding.
    Binding,
    /// A dialog or popup window.
    Dialog,
    /// A dialog that the user waits on rather than answers.
    Progress,
    ViewModel,
    /// Always holds a View or an Activity: a Menu, a Window, a ViewHolder, a Snackbar.
    HoldsUi,
    /// A list adapter, which holds the view that it is set on.
    Adapter,
    Drawable,
    Canvas,
    Bitmap,
    Binder,
    Handler,
    /// Shares a Handler with other processes.
    Messenger,
    CoroutineScope,
    /// A scope or LifecycleOwner that lasts as long as the process.
    Endless,
    /// A cold or hot stream of values: a Flow, an Observable, a LiveData.
    Stream,
    /// A stream that gives at most one value and then lets go of its subscriber.
    OneShot,
    /// Every instance lasts as long as the process: a system service, an event bus.
    ProcessWide,
    /// The framework or a library keeps every instance in a static cache.
    Cached,
    /// Holds nothing that matters: text, numbers, a Uri, a File.
    Value,
    /// An immutable string.
    Text,
    Throwable,
    /// Holds its contents weakly.
    Weak,
    /// A map with weak keys and strong values.
    WeakKeys,
    Collection,
    /// A collection that evicts.
    Bounded,
    /// Holds one value, such as an AtomicReference or a MutableLiveData.
    Cell,
    /// Keeps what its constructor and factories are given.
    KeepsArguments,
    /// A resource type that needs no release, such as a stream over a byte array.
    InMemory,
    /// A resource that owns the resource given to its constructor. It needs a release when that
    /// one does, or when it is given a file or a name instead.
    Wrapper,
    /// A resource that usually lives as long as its process and is shared, such as a database
    /// helper: tracked only where the code shows that it is meant to be released.
    Shared,
    /// An interface or base class of resources, which says nothing of what a subclass has open.
    /// Not inherited.
    Abstract,
    /// A resource whose release also releases what was opened from it, such as a JDBC statement.
    ClosesChildren,
    /// A collection of subscriptions that disposes them when it is cleared.
    Composite,
    LifecycleOwner,
    /// An annotation that makes another annotation a DI scope.
    DeclaresScope,
    /// What a file imports when it makes DI singletons of other classes: `Provides`, Koin's `module`.
    Provider,
    /// A logger or helper whose methods neither throw nor keep what they are given.
    Utility,
    /// A resource that only comes from a pool: one kept in a field need not go back.
    Pooled,
    /// A resource that is used up by reading it, and so is seldom shared: an input stream, a Cursor.
    Readable,
    /// A wrapper that reads a string given to it, rather than opening a file of that name.
    ReadsText,
    /// Mutable scratch state that is made to be reused: a Rect, a Paint, a Path.
    Reusable,
    /// Never changes once built, so one instance can serve all: a Regex, an Xfermode.
    Immutable,
    /// Expensive to construct: a formatter, a Regex, a Gson.
    Costly,
    /// Set up once for a list and never for each row, such as a layout manager.
    ListSetup,
    /// An annotation that makes the class or provider a DI singleton, unless it names a lesser scope.
    SingletonScope,
    /// An annotation that marks a constructor or field as injected.
    Injected,
    /// An annotation on an injected value or its class that ties it to an Activity or Fragment.
    UiScope,
    /// An annotation that marks an injected Context or scope as the application's.
    ApplicationScope,
    /// The annotation on composable functions.
    Composable,
    /// An annotation that makes a method a teardown callback, given a teardown event.
    LifecycleEvent,
}

/// What a member does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// Returns a new resource that the caller must release.
    Opens,
    /// Returns a resource that owns the receiver or argument: releasing it releases them.
    Wraps,
    /// Returns a part of the receiver. It needs no release, but releasing it releases the whole.
    Part,
    /// Releases its arguments, like `closeQuietly`.
    ReleasesArgument,
    /// Takes over its arguments and releases them later, like `swapCursor` or `addCloseable`.
    /// Other members of known types only borrow theirs.
    TakesArgument,
    /// A callback that has to release the resource that it is given, like OkHttp's `onResponse`.
    OwnsArgument,
    /// Says whether the receiver is already released.
    IsReleased,
    /// Says whether the receiver is still open.
    IsOpen,
    /// Releases its receiver, whatever that is, like `use`.
    ReleasesReceiver,
    /// Loads a page in a WebView.
    LoadsPage,
    /// Returns a new coroutine scope.
    CreatesScope,
    /// Collects its receiver in a composable, starting again whenever it is a new object.
    CollectsAsState,
    /// Declares a checked exception. `*` stands for every method of the type.
    Throws,
    /// Puts its arguments into the receiver, a collection or cell.
    Adds,
    /// Puts its receiver into its argument, like RxKotlin's `addTo`.
    AddsReceiver,
    /// Takes something out of the receiver, a collection or cell.
    Removes,
    /// Returns an object that keeps the arguments and the receiver, like `Toast.makeText`.
    Keeps,
    /// Returns the application context.
    ApplicationContext,
    /// Returns the Activity or a Context that comes from one.
    UiContext,
    /// Returns a system service.
    SystemService,
    /// Returns the lifecycle, owner or scope of a Fragment's view.
    ViewLifecycle,
    /// Returns the receiver's lifecycle, or a scope that ends with it.
    OwnLifecycle,
    /// Ties work to the LifecycleOwner given as an argument, like `observe`.
    Observes,
    /// Returns a ViewModel, or a delegate for one, that outlives the caller.
    ProvidesViewModel,
    /// Returns an injected object, or a delegate for one, like Koin's `inject`.
    Injects,
    /// Declares what its lambda builds a DI singleton, like Koin's `single`.
    DeclaresSingleton,
    /// Finds a view in a layout.
    FindsView,
    /// Inflates a layout.
    Inflates,
    /// Makes the receiver a holder of the argument, an adapter, like `setAdapter`.
    Attaches,
    /// Returns a new object each time, though it reads like a getter, or is a factory.
    Allocates,
    /// Expensive each time: compiling a pattern, building a formatter or a client.
    Costly,
    /// Decodes or creates a Bitmap.
    CreatesBitmap,
    /// Asks for a garbage collection.
    CollectsGarbage,
    /// Runs its lambda before it returns, at most once.
    Inline,
    /// Runs its lambda before it returns, once for each element.
    Iterates,
    /// Its lambda sees the receiver, or else the first argument, as `this`.
    LambdaThis,
    /// Its lambda sees the receiver as its parameter.
    LambdaIt,
    /// Returns what its lambda returns.
    LambdaResult,
    /// Runs its lambda once and keeps the result, like `lazy`, `remember` and `getOrPut`.
    Memoizes,
    /// Returns a delegate that keeps its value like a plain field, such as `notNull`.
    PlainDelegate,
    /// Returns the receiver, or null in its place, like `takeIf`.
    Filters,
    /// Runs its lambda as composable content, like a lazy list's `items`.
    Composes,
    /// Catches what its lambda throws.
    Catches,
    /// Never returns, like `error`.
    Fails,
    /// Runs its lambda when the owner or the work ends, like `onDispose` and `awaitClose`.
    Cleanup,
    /// Runs its lambda outside composition, like `LaunchedEffect`.
    SideEffect,
    /// Hosts the View that its lambda builds, like `AndroidView`.
    HostsView,
    /// Called by the framework for each frame, measure or layout pass.
    PerFrame,
    /// Called by the framework for each row.
    PerRow,
    /// Called by the framework on an observer when what it observes ends, like `onDestroy(owner)`.
    ObservesEnd,
    /// Waits with no end of its own, like `collect`.
    Waits,
    /// Blocks or suspends for a time, like `sleep` and `delay`.
    Sleeps,
    /// Makes a stream end with a lifecycle or after a few values, like `takeUntil`.
    Limits,
    /// Has an animator set start its arguments.
    Plays,
    /// Has an animator set start its arguments one after the other.
    Sequences,
    /// Sets how often an animator repeats.
    Repeats,
    /// Sets whether the user can dismiss a dialog.
    Cancelable,
    /// Ends the receiver's own life, like `stopSelf`.
    EndsReceiver,
    /// Says whether a screen or view is still in use, like `isAdded`.
    TellsAlive,
    /// Keeps its argument in a static field, until it is called again.
    SetsGlobal,
    /// Called by the framework for each event, any number of times, like `onReceive`.
    PerEvent,
    /// Starts a Fragment transaction.
    ShowsFragment,
    /// Can keep a Fragment alive while its view is destroyed, like `addToBackStack`.
    ParksFragment,
}

/// A call that gives something to a longer-lived holder, and the calls that take it back.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DutyEntry {
    /// What is acquired, which decides the rule that reports it.
    #[serde(default)]
    pub kind: DutyKind,
    /// The type that `acquire` is called on.
    pub on: String,
    /// The calls that acquire.
    pub acquire: Vec<String>,
    /// The calls that release what `key` names, the usual one first.
    pub release: Vec<String>,
    /// Calls on the same holder that release everything.
    #[serde(default)]
    pub release_all: Vec<String>,
    /// The object that a release is given, or is called on.
    #[serde(default)]
    pub key: Key,
    /// How long the holder lasts.
    #[serde(default)]
    pub holder: Holder,
    /// The position of the argument that gives a delay in milliseconds.
    pub delay: Option<usize>,
    /// Whether the work goes on until it is released, rather than ending by itself.
    #[serde(default)]
    pub endless: bool,
}

/// What a duty acquires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DutyKind {
    /// A receiver, listener, observer, callback or service binding.
    #[default]
    Registration,
    /// A delayed message or Runnable.
    Post,
    /// A thread, AsyncTask, timer or enqueued call.
    Task,
    /// An RxJava subscription.
    Subscription,
    /// A launched coroutine.
    Coroutine,
    /// A started animator.
    Animation,
    /// A shown dialog, popup or added window.
    Window,
    /// A lock or other resource taken by a call on an existing object.
    Hold,
}

/// Which object of an acquiring call identifies what was acquired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Key {
    /// The first argument.
    #[default]
    First,
    /// The second argument.
    Second,
    /// The last argument.
    Last,
    /// Whichever argument holds its owner, where overloads put it in different places.
    Listener,
    /// The receiver of the call.
    Receiver,
    /// The handle that the call returns.
    Result,
}

/// How long the holder of a duty lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    /// As long as the process, whatever the call is made on.
    #[default]
    Process,
    /// As long as the Activity's window.
    Window,
    /// As long as the receiver of the call, which is traced to its owner.
    Receiver,
}

/// How long an object lives, shortest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Lifetime {
    /// A View, a Fragment's view or a composition.
    View,
    Fragment,
    /// An Activity or a Service.
    Activity,
    ViewModel,
    Process,
}

/// The callbacks of a type whose life the framework runs.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LifecycleEntry {
    /// The type. For a class with several, the entry of its nearest supertype counts.
    pub on: String,
    /// How long its instances live.
    pub lifetime: Lifetime,
    /// Its stages, outermost first. The first also mirrors the constructor.
    pub stages: Vec<Stage>,
}

/// Callbacks that set something up, and the one that mirrors them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Stage {
    /// The callbacks that begin the stage.
    pub setup: Vec<String>,
    /// The callbacks that end it. A fix writes the first, which must take no parameters.
    pub teardown: Vec<String>,
    /// Whether the owner's view ends with this stage while the owner lives on.
    #[serde(default)]
    pub ends_view: bool,
    /// Whether the first teardown callback is protected rather than public.
    #[serde(default)]
    pub protected: bool,
}

/// A supertype for library types that are known only by name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Convention {
    /// Prefixes of the qualified name, one of which must match. Empty matches all.
    #[serde(default)]
    pub packages: Vec<String>,
    /// Suffixes of the name, one of which must match.
    pub suffixes: Vec<String>,
    /// The supertype.
    pub extends: String,
}
