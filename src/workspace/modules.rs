//! What build files, manifests and layouts say about a source file.

use super::Source;

#[derive(Debug, Default)]
pub struct Modules {}

/// A view with an id in a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutView {
    /// The id as written, such as `help_page`.
    pub id: String,
    /// The qualified class name, such as `android.webkit.WebView`.
    pub class: String,
}

impl Modules {
    /// The minSdk of the module that holds the source, where it can be read.
    pub fn min_sdk(&self, _source: &Source) -> Option<u32> {
        None
    }

    /// Whether the source is in a library that is published for others to call.
    pub fn is_published_library(&self, _source: &Source) -> bool {
        false
    }

    /// The views with an id in the layouts of this name (`activity_help`) nearest to the source.
    pub fn layout_views(&self, _source: &Source, _layout: &str) -> Vec<LayoutView> {
        Vec::new()
    }

    /// Whether a manifest gives the Activity with this qualified name a process of its own.
    pub fn has_own_process(&self, _source: &Source, _activity: &str) -> bool {
        false
    }
}
