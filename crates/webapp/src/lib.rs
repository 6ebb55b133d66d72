//! The web app, built from `web/` and embedded.

/// Every file of the app, by its path from the app's root: `index.html`, `assets/index-HASH.js`.
///
/// Names under `assets/` carry a hash of their content. A text file other than `index.html` has
/// precompressed siblings, `NAME.gz` and `NAME.br`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use super::FILES;

    fn file(path: &str) -> Option<&'static [u8]> {
        FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
    }

    #[test]
    fn the_page_has_the_base_that_the_server_rewrites() {
        let page = std::str::from_utf8(file("index.html").unwrap()).unwrap();
        assert_eq!(page.matches(r#"<base href="/" />"#).count(), 1);
    }

    #[test]
    fn every_script_is_precompressed() {
        let scripts: Vec<_> = FILES.iter().filter(|(name, _)| name.ends_with(".js")).collect();
        assert!(!scripts.is_empty());
        for (name, _) in scripts {
            assert!(file(&format!("{name}.gz")).is_some(), "{name}");
            assert!(file(&format!("{name}.br")).is_some(), "{name}");
        }
    }
}
