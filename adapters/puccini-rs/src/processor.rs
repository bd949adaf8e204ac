//! Answers the protocol's requests. Without its Wasm functions Puccini evaluates nothing, so it only accepts or rejects.

use compris::annotate::WithAnnotations;
use floria::{Directory, InMemoryStore, ToStoreRef};
use kutil::std::error::{ErrorReceiverToRef, FailFastErrorReceiver};
use puccini_tosca::dialect::tosca_2_0::Dialect;
use puccini_tosca::grammar::{Catalog, CompilationContext, SourceID, ToscaError};
use read_url::{UrlContext, UrlError};
use serde_json::{Value, json};
use std::{panic, path::Path};

fn compile(file: &Path) -> Result<(), Box<ToscaError<WithAnnotations>>> {
    let source = SourceID::URL(file.to_string_lossy().into_owned().into());
    let mut errors = FailFastErrorReceiver;
    let mut catalog = Catalog::default();
    catalog.add_dialect_ref(Dialect::default().into());
    catalog.add_source(Dialect::implicit_source::<WithAnnotations>());
    catalog.load_source_with_annotations::<WithAnnotations, _>(&source, &UrlContext::new(), &mut errors)?;
    catalog.complete_entities::<WithAnnotations, _>(&mut errors)?;

    let (directory, store) = (Directory::default(), InMemoryStore::default());
    let mut context = CompilationContext::new(&source, &catalog, &directory, store.to_ref(), errors.to_ref());
    catalog.compile_service_template(&mut context)?;
    Ok(())
}

fn result_of(error: &ToscaError<WithAnnotations>) -> &'static str {
    match error {
        ToscaError::Store(_) | ToscaError::URL(UrlError::Concurrency(_)) => "crashed",
        _ => "rejected",
    }
}

fn process(file: &Path) -> Result<(), (&'static str, String)> {
    file.metadata().map_err(|error| ("crashed", format!("{}: {error}", file.display())))?;
    panic::catch_unwind(|| compile(file).map_err(|error| (result_of(&error), error.to_string()))).unwrap_or_else(
        |cause| {
            let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            Err(("crashed", format!("panic: {}", text.unwrap_or("no message"))))
        },
    )
}

pub fn answer(request: &Value) -> Value {
    if request["op"] == "hello" {
        return json!({
            "protocol": 1,
            "name": "puccini-rs",
            "version": env!("PUCCINI_VERSION"),
            "specs": ["tosca-2.0"],
            "features": ["urls"],
        });
    }
    let text = |key: &str| request[key].as_str().unwrap_or_default();
    match process(&Path::new(text("root")).join(text("entry"))) {
        Ok(()) => json!({"id": request["id"], "result": "accepted"}),
        Err((result, message)) => json!({"id": request["id"], "result": result, "diagnostics": [{"message": message}]}),
    }
}
