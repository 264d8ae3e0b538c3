//! Manifests and layouts. Malformed XML gives what came before the fault.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::LayoutView;

#[derive(Debug, Default)]
pub struct Manifest {
    pub min_sdk: Option<u32>,
    /// The Activities with a process of their own, as written.
    separate: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Layout {
    /// The class of the outermost view. A `<merge>` has none.
    pub root: Option<String>,
    pub views: Vec<LayoutView>,
    pub includes: Vec<Include>,
}

#[derive(Debug)]
pub struct Include {
    pub layout: String,
    pub id: Option<String>,
}

impl Manifest {
    pub fn parse(xml: &str) -> Self {
        let mut manifest = Self::default();
        for element in elements(xml) {
            match element.name().0 {
                "uses-sdk" => {
                    manifest.min_sdk = attribute(&element, "minSdkVersion").and_then(|level| level.parse().ok())
                }
                "activity" if attribute(&element, "process").is_some() => {
                    manifest.separate.extend(attribute(&element, "name"))
                }
                _ => {}
            }
        }
        manifest
    }

    pub fn separates(&self, activity: &str) -> bool {
        // A relative name is completed by a namespace that may be set in Gradle, so its end has to do.
        self.separate.iter().map(|name| name.replace('$', ".")).any(|name| match name.find('.') {
            Some(0) => activity.ends_with(&name),
            Some(_) => activity == name,
            None => activity.rsplit('.').next() == Some(&name),
        })
    }
}

impl Layout {
    pub fn parse(xml: &str) -> Self {
        let mut layout = Self::default();
        let mut is_outermost = true;
        for element in elements(xml) {
            let resource = |key| Some(attribute(&element, key)?.rsplit('/').next()?.to_owned());
            let class = match element.name().0 {
                "layout" | "data" | "variable" | "import" => continue,
                "include" => {
                    layout.includes.extend(resource("layout").map(|layout| Include { layout, id: resource("id") }));
                    None
                }
                "merge" | "fragment" | "requestFocus" | "tag" => None,
                "view" => attribute(&element, "class").map(|class| class.replace('$', ".")),
                tag => Some(qualified(tag)),
            };
            if std::mem::take(&mut is_outermost) {
                layout.root.clone_from(&class);
            }
            layout.views.extend(resource("id").zip(class).map(|(id, class)| LayoutView { id, class }));
        }
        layout
    }
}

/// The class that `LayoutInflater` finds for a tag.
fn qualified(tag: &str) -> String {
    match tag {
        _ if tag.contains('.') => tag.into(),
        "WebView" => format!("android.webkit.{tag}"),
        "View" | "ViewStub" | "SurfaceView" | "TextureView" => format!("android.view.{tag}"),
        _ => format!("android.widget.{tag}"),
    }
}

fn elements(xml: &str) -> impl Iterator<Item = BytesStart<'_>> {
    let mut reader = Reader::from_str(xml);
    let events = std::iter::from_fn(move || reader.read_event().ok().filter(|event| !matches!(event, Event::Eof)));
    events.filter_map(|event| match event {
        Event::Start(element) | Event::Empty(element) => Some(element),
        _ => None,
    })
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let is_it = |key: &str| key.strip_prefix("android:").unwrap_or(key) == name;
    element
        .attributes()
        .flatten()
        .find(|attribute| is_it(attribute.key.0))
        .map(|attribute| attribute.value.into_owned())
}
