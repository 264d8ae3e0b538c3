//! The ids that name a rule in a suppression: its own, and those that teams have written for other tools.

use crate::rules::Rule;

/// Ids of Android Lint, IntelliJ, javac, PMD, detekt and RxLint, with the rules that report the same thing.
const OTHER_TOOLS: &[(&[&str], &[&str])] = &[
    (
        &["StaticFieldLeak"],
        &[
            "static-reference",
            "singleton-context",
            "static-inner-instance",
            "viewmodel-holds-ui",
            "background-task-leak",
        ],
    ),
    (&["Recycle", "resource", "PMD.CloseResource", "MissingUseCall"], &["unclosed-resource"]),
    (&["Wakelock"], &["unreleased-resource"]),
    (&["DrawAllocation"], &["alloc-in-draw"]),
    (&["ViewHolder"], &["alloc-in-bind"]),
    (
        &[
            "FragmentLiveDataObserve",
            "FragmentBackPressedCallback",
            "FragmentAddMenuProvider",
            "UnsafeRepeatOnLifecycleDetector",
        ],
        &["fragment-lifecycle-owner"],
    ),
    // Not `CheckResult`, which is what leaking code is silenced with.
    (&["AutoDispose", "RxLeakedSubscription"], &["undisposed-subscription"]),
    (&["GlobalCoroutineUsage"], &["unscoped-coroutine"]),
    (&["WifiManagerLeak", "WifiManagerPotentialLeak"], &["service-from-activity"]),
    (&["StaticCollection"], &["growing-collection"]),
    (&["ObjectAllocationInLoop", "PMD.AvoidInstantiatingObjectsInLoops"], &["alloc-in-loop"]),
    (&["StringConcatenationInLoop", "PMD.UseStringBufferForStringAppends"], &["string-concat-in-loop"]),
    (
        &["CallToSystemGC", "ExplicitGarbageCollectionCall", "PMD.DoNotCallGarbageCollectionExplicitly"],
        &["explicit-gc"],
    ),
];

const PREFIXES: [&str; 5] = ["leaklint:", "leaklint.", "detekt:", "detekt.", "AndroidLint"];

pub fn names(written: &str, rule: &Rule) -> bool {
    let id = PREFIXES.iter().find_map(|prefix| written.strip_prefix(prefix));
    // `detekt:all` is about detekt alone.
    if id.is_none() && written.eq_ignore_ascii_case("all") {
        return true;
    }
    let id = id.unwrap_or(written);
    letters(id).eq(letters(rule.id))
        || OTHER_TOOLS.iter().any(|(ids, rules)| ids.contains(&id) && rules.contains(&rule.id))
}

/// What `handler-leak` and `HandlerLeak` have in common.
fn letters(id: &str) -> impl Iterator<Item = u8> {
    id.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase())
}
