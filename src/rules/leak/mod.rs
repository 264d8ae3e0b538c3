//! Rules for what is kept, or left open, after its life is over.

pub mod background_task_leak;
pub mod binder_holds_service;
pub mod endless_animator;
pub mod finalizer_resurrection;
pub mod fragment_lifecycle_owner;
pub mod fragment_view_retained;
pub mod growing_collection;
pub mod handler_leak;
pub mod missing_unregister;
pub mod service_from_activity;
pub mod singleton_context;
pub mod static_inner_instance;
pub mod static_reference;
pub mod unclosed_resource;
pub mod undismissed_dialog;
pub mod undisposed_subscription;
pub mod unrecycled_bitmap;
pub mod unreleased_resource;
pub mod unscoped_coroutine;
pub mod viewmodel_holds_ui;
pub mod webview_not_destroyed;
