//! `gridwise serve`
