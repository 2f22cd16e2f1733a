//! The router, called in process.
#![allow(clippy::unwrap_used)]

use std::io::Read;
use std::sync::LazyLock;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, Response, StatusCode};
use sutja_site::{Hosting, PublicUrl, Site, router};
use tower::ServiceExt;

static ROUTER: LazyLock<Router> =
    LazyLock::new(|| router(Site::new(Hosting::Server, None).unwrap()));

async fn call(method: &str, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
    let request = Request::builder().method(method).uri(path);
    let request = headers.iter().fold(request, |request, (name, value)| {
        request.header(*name, *value)
    });
    let response = ROUTER
        .clone()
        .oneshot(request.body(Body::empty()).unwrap())
        .await
        .unwrap();
    let (head, body) = response.into_parts();
    Response::from_parts(head, to_bytes(body, usize::MAX).await.unwrap().to_vec())
}

fn header<'a>(response: &'a Response<Vec<u8>>, name: &str) -> &'a str {
    response
        .headers()
        .get(name)
        .map_or("", |value| value.to_str().unwrap())
}

async fn module_path() -> String {
    let page = call("GET", "/2048/", &[]).await;
    header(&page, "link")
        .split(['<', '>'])
        .nth(1)
        .unwrap()
        .replace("../", "/")
}

#[tokio::test]
async fn every_encoding_holds_the_same_file() {
    for path in ["/", "/service-worker.js", &module_path().await] {
        let plain = call("GET", path, &[]).await.into_body();
        for (accepted, chosen) in [
            ("gzip, deflate, br", "br"),
            ("GZIP", "gzip"),
            ("br;q=0, gzip; q=0.5", "gzip"),
            ("zstd, ;;=", ""),
        ] {
            let response = call("GET", path, &[("accept-encoding", accepted)]).await;
            assert_eq!(header(&response, "content-encoding"), chosen);
            assert_eq!(header(&response, "vary"), "Accept-Encoding");
            let mut body = response.body().as_slice();
            let mut decoded = Vec::new();
            match chosen {
                "br" => brotli::Decompressor::new(body, 4096).read_to_end(&mut decoded),
                "gzip" => flate2::read::GzDecoder::new(body).read_to_end(&mut decoded),
                _ => body.read_to_end(&mut decoded),
            }
            .unwrap();
            assert!(decoded == plain, "{path} as {chosen}");
        }
    }
}

#[tokio::test]
async fn hashed_names_are_cached_for_good_and_pages_are_revalidated() {
    let module = call("GET", &module_path().await, &[]).await;
    assert_eq!(
        header(&module, "cache-control"),
        "public, max-age=31536000, immutable"
    );
    assert_eq!(header(&module, "content-type"), "application/wasm");

    let page = call("GET", "/baseball/", &[]).await;
    assert_eq!(header(&page, "cache-control"), "no-cache");
    let held = [("if-none-match", header(&page, "etag"))];
    assert_eq!(
        call("GET", "/baseball/", &held).await.status(),
        StatusCode::NOT_MODIFIED
    );
    assert_eq!(call("GET", "/2048/", &held).await.status(), StatusCode::OK);
}

#[tokio::test]
async fn not_modified_states_no_other_length_than_the_files() {
    for method in ["GET", "HEAD"] {
        for encoding in ["identity", "gzip", "br"] {
            let accepted = ("accept-encoding", encoding);
            let whole = call("GET", "/", &[accepted]).await;
            for held in [header(&whole, "etag"), "*"] {
                let response = call(method, "/", &[accepted, ("if-none-match", held)]).await;
                assert_eq!(response.status(), StatusCode::NOT_MODIFIED);
                assert_eq!(
                    header(&response, "content-length"),
                    whole.body().len().to_string()
                );
                assert!(response.body().is_empty());
            }
        }
    }
}

#[tokio::test]
async fn the_security_policy_is_strict_in_the_header_and_in_the_page() {
    let page = call("GET", "/", &[]).await;
    let policy = header(&page, "content-security-policy");
    assert!(policy.starts_with("default-src 'none';"));
    // A shared result is drawn in the page, and an image can run no script.
    let but_images = policy.replace("img-src 'self' data:;", "");
    for lax in ["'unsafe-inline'", "'unsafe-eval'", "*", "http", "data:"] {
        assert!(!but_images.contains(lax), "{lax}");
    }
    let for_static_hosts = policy.strip_suffix("; frame-ancestors 'none'").unwrap();
    assert!(String::from_utf8_lossy(page.body()).contains(for_static_hosts));
}

#[tokio::test]
async fn other_addresses_and_methods_get_their_own_answers() {
    for path in [
        "/nothing",
        "/assets/",
        "/../Cargo.toml",
        "//example.com",
        "/%00",
        "/2048/x/",
    ] {
        let response = call("GET", path, &[]).await;
        assert_eq!(response.status(), StatusCode::NOT_FOUND, "{path}");
        assert!(String::from_utf8_lossy(response.body()).contains("Page not found"));
    }
    assert_eq!(
        header(&call("GET", "/2048?size=5", &[]).await, "location"),
        "2048/?size=5"
    );
    assert_eq!(
        call("POST", "/", &[]).await.status(),
        StatusCode::METHOD_NOT_ALLOWED
    );
    assert!(call("HEAD", "/", &[]).await.body().is_empty());
}

#[test]
fn a_public_address_gains_its_slash_or_is_refused() {
    let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.as_str().to_owned());
    assert_eq!(
        read(" HTTPS://example.com/a "),
        Ok("https://example.com/a/".into())
    );
    assert_eq!(
        read("http://example.com:8080"),
        Ok("http://example.com:8080/".into())
    );
    for text in [
        "",
        "example.com",
        "ftp://example.com",
        "https://a.com/?b",
        "https://a.com/#b",
        "https://u@a.com",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}
