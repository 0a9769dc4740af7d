//! What an export will look like, worked out on another thread whenever its choices change.

use std::io::{self, Write};

use egui::{Align2, Color32, FontId, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2};

use crate::app::widgets::{self, Say};
use crate::error::{Error, Result};
use crate::export::{Export, Preview};
use crate::formats::Format;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::text::{byte_size, excerpt};
use crate::words::{Message, Value, msg};

const LONGEST_TEXT: usize = 1 << 14;

enum Made {
    Picture(Preview),
    Text(String, u128),
}

enum Shown {
    Picture(TextureHandle, Message),
    Text(String, Message),
    Refusal(Message),
}

#[derive(Default)]
pub struct ExportPreview {
    /// The last one stays on show while the next is being made.
    shown: Option<Shown>,
    making: Option<Task<Made>>,
}

/// Takes the start of a file, and then says that it is full.
struct Head(Vec<u8>);

impl Write for Head {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(LONGEST_TEXT - self.0.len());
        self.0.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn make(export: Export, side: usize, progress: &Progress) -> Result<Made> {
    if !export.style.format.is_readable() && export.style.format != Format::Csv {
        return export.preview(side, progress).map(Made::Picture);
    }
    let (bytes, mut head) = (export.estimated_bytes(), Head(Vec::new()));
    match export.write(&mut head, progress, &mut drop) {
        Ok(()) | Err(Error::Io { .. }) => {
            let bytes = if head.0.len() < LONGEST_TEXT { head.0.len() as u128 } else { bytes };
            let lines: Vec<_> = String::from_utf8_lossy(&head.0)
                .lines()
                .take(60)
                .map(|line| excerpt(line, 120))
                .collect();
            Ok(Made::Text(lines.join("\n"), bytes))
        }
        Err(refusal) => Err(refusal),
    }
}

impl ExportPreview {
    /// `side` is in pixels.
    pub fn restart(&mut self, export: Export, side: usize, wake: &Waker) {
        self.making = Some(Task::spawn(wake.clone(), move |progress| make(export, side, progress)));
    }

    /// Why the export would be refused, once that is known.
    pub fn refusal(&self) -> Option<&Message> {
        match &self.shown {
            Some(Shown::Refusal(message)) if self.making.is_none() => Some(message),
            _ => None,
        }
    }

    fn poll(&mut self, ctx: &egui::Context) {
        let Some(made) = self.making.as_ref().and_then(Task::finished) else { return };
        self.making = None;
        self.shown = Some(match made {
            Ok(Made::Picture(Preview { image, pages, boards, flaw })) => {
                let mut figures = vec![msg!("export-boards", boards)];
                figures.extend((pages > 1).then(|| msg!("export-pages", pages)));
                figures.extend(flaw.map(|_| msg!("export-boxes-are-letters")));
                let texture = ctx.load_texture(
                    "preview",
                    widgets::colour_image(&image),
                    TextureOptions::LINEAR,
                );
                Shown::Picture(texture, Message::verbatim(Value::joined(figures, " · ")))
            }
            Ok(Made::Text(text, bytes)) => {
                Shown::Text(text, msg!("export-about", size = byte_size(bytes)))
            }
            Err(error) => Shown::Refusal(error.into()),
        });
    }

    pub fn ui(&mut self, ui: &mut Ui, size: Vec2, stage: Color32) {
        self.poll(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let (painter, visuals) = (ui.painter_at(rect), ui.visuals());
        painter.rect_filled(rect, 8.0, stage);
        let room = rect.shrink(12.0).with_max_y(rect.bottom() - 26.0);
        let caption = match &self.shown {
            Some(Shown::Picture(texture, caption)) => {
                let scale = (room.size() / texture.resolution_vec2()).min_elem();
                let place =
                    egui::Rect::from_center_size(room.center(), texture.resolution_vec2() * scale);
                painter.add(visuals.popup_shadow.as_shape(place, 0.0));
                painter.image(
                    texture.id(),
                    place,
                    egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                    Color32::WHITE,
                );
                ui.say(caption)
            }
            Some(Shown::Text(text, caption)) => {
                painter.rect_filled(room, 4.0, visuals.extreme_bg_color);
                let inside = painter.with_clip_rect(room.shrink(8.0));
                inside.text(
                    room.shrink(8.0).min,
                    Align2::LEFT_TOP,
                    text,
                    FontId::monospace(11.0),
                    visuals.text_color(),
                );
                ui.sentence(caption)
            }
            Some(Shown::Refusal(message)) => {
                let galley = painter.layout(
                    ui.sentence(message),
                    FontId::proportional(13.5),
                    visuals.error_fg_color,
                    room.width() - 16.0,
                );
                painter.galley(room.center() - galley.size() / 2.0, galley, visuals.error_fg_color);
                String::new()
            }
            None => ui.say(msg!("export-preparing")),
        };
        let described = self.refusal().map_or(caption.clone(), |refusal| ui.say(refusal));
        let spoken = ui.say(msg!("export-preview", what = &described));
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Image, true, &spoken));
        painter.text(
            pos2(rect.center().x, rect.bottom() - 13.0),
            Align2::CENTER_CENTER,
            caption,
            FontId::proportional(12.0),
            visuals.weak_text_color(),
        );
    }
}
