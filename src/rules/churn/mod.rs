//! Rules for what is allocated more often than it needs to be.

pub mod alloc_in_bind;
pub mod alloc_in_composition;
pub mod alloc_in_draw;
pub mod alloc_in_loop;
pub mod explicit_gc;
pub mod string_concat_in_loop;
pub mod unpooled_object;
