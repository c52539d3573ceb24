//! What Bevy and wgpu log. The logger is global, so only one app runs at a time.

use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Level, Subscriber};
use bevy::log::tracing_subscriber::filter::Targets;
use bevy::log::tracing_subscriber::layer::Context;
use bevy::log::tracing_subscriber::prelude::*;
use bevy::log::tracing_subscriber::{Layer, registry};
use std::fmt::Debug;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

#[derive(Default)]
pub struct Log {
    pub errors: Vec<String>,
    /// The pipeline of each draw that reached wgpu. A call that holds several draws counts for each.
    pub draws: Vec<String>,
    pipeline: String,
}

static LOG: Mutex<Log> = Mutex::new(Log { errors: Vec::new(), draws: Vec::new(), pipeline: String::new() });

pub fn lock() -> MutexGuard<'static, Log> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn restart() {
    static INSTALL: Once = Once::new();
    let wanted =
        Targets::new().with_default(Level::ERROR).with_target("wgpu_core::command::render", Level::TRACE);
    INSTALL.call_once(|| registry().with(wanted).with(Recorder).init());
    *lock() = Log::default();
}

struct Recorder;

impl<S: Subscriber> Layer<S> for Recorder {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut message = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                message = format!("{value:?}");
            }
        });
        let Log { errors, draws, pipeline } = &mut *lock();
        if *event.metadata().level() == Level::ERROR {
            errors.push(message);
        } else if message.starts_with("RenderPass::set_pipeline") {
            *pipeline = message;
        } else if message.starts_with("RenderPass::") && message.contains("draw") {
            let count = message.rsplit(' ').next().and_then(|last| last.parse().ok());
            let count = count.filter(|_| message.contains("indirect")).unwrap_or(1);
            draws.extend(std::iter::repeat_n(pipeline.clone(), count));
        }
    }
}
