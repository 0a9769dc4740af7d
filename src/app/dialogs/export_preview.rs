//! What an export will look like, worked out on another thread whenever its choices change.

use std::io::{self, Write};

use egui::{Align2, Color32, FontId, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2};

use crate::app::widgets::{self, Say};
use crate::error::{Error, Result};
use crate::export::{Export, Preview};
use crate::formats::Format;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::text::{byte_size, excerpt};
use crate::words::{Message, Value, msg};

/// How many bytes of a text file are written for its preview.
const LONGEST_TEXT: usize = 1 << 14;

/// What the background task makes.
enum Rendered {
    Picture(Preview),
    /// The file's first lines, and its whole size in bytes.
    Text(String, u128),
}

/// A finished preview with its caption, or the reason why the export would be refused.
enum Shown {
    Picture(TextureHandle, Message),
    Text(String, Message),
    Refusal(Message),
}

/// The preview beside the export dialog's fields.
#[derive(Default)]
pub struct ExportPreview {
    /// The last preview, which stays on show while the next is being made.
    shown: Option<Shown>,
    /// The task that makes the next preview.
    making: Option<Task<Rendered>>,
}

/// A writer that keeps the start of a file, and then says that it is full.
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

/// Renders a picture of at most `side` pixels a side, or the first lines of a text.
fn render(export: Export, side: usize, progress: &Progress) -> Result<Rendered> {
    if export.style.format.is_export() && export.style.format != Format::Csv {
        return export.preview(side, progress).map(Rendered::Picture);
    }
    let estimate = export.estimated_bytes();
    let mut head = Head(Vec::new());
    match export.write(&mut head, progress, &mut drop) {
        // The only I/O error is that the head is full.
        Ok(()) | Err(Error::Io { .. }) => {
            let bytes = if head.0.len() < LONGEST_TEXT { head.0.len() as u128 } else { estimate };
            let text = String::from_utf8_lossy(&head.0);
            let lines: Vec<_> = text.lines().take(60).map(|line| excerpt(line, 120)).collect();
            Ok(Rendered::Text(lines.join("\n"), bytes))
        }
        Err(refusal) => Err(refusal),
    }
}

impl ExportPreview {
    /// Starts a new preview, in place of any under way. A picture gets at most `side` pixels a
    /// side.
    pub fn restart(&mut self, export: Export, side: usize, wake: &Waker) {
        self.making =
            Some(Task::spawn(wake.clone(), move |progress| render(export, side, progress)));
    }

    /// Returns why the export would be refused, once that is known.
    pub fn refusal(&self) -> Option<&Message> {
        match &self.shown {
            Some(Shown::Refusal(message)) if self.making.is_none() => Some(message),
            _ => None,
        }
    }

    /// Takes in the preview, or the reason why there is none, once its task has ended.
    fn poll(&mut self, ctx: &egui::Context) {
        let Some(made) = self.making.as_ref().and_then(Task::take_result) else { return };
        self.making = None;
        self.shown = Some(match made {
            Ok(Rendered::Picture(Preview { image, pages, boards, flaw })) => {
                let mut figures = vec![msg!("export-boards", boards)];
                if pages > 1 {
                    figures.push(msg!("export-pages", pages));
                }
                if flaw.is_some() {
                    figures.push(msg!("export-boxes-are-letters"));
                }
                let image = widgets::colour_image(&image);
                let texture = ctx.load_texture("preview", image, TextureOptions::LINEAR);
                Shown::Picture(texture, Message::verbatim(Value::joined(figures, " · ")))
            }
            Ok(Rendered::Text(text, bytes)) => {
                Shown::Text(text, msg!("export-about", size = byte_size(bytes)))
            }
            Err(error) => Shown::Refusal(error.into()),
        });
    }

    /// Shows the latest preview on a background of the colour `backdrop`.
    pub fn ui(&mut self, ui: &mut Ui, size: Vec2, backdrop: Color32) {
        self.poll(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 8.0, backdrop);
        let room = rect.shrink(12.0).with_max_y(rect.bottom() - 26.0);
        let caption = match &self.shown {
            Some(shown) => shown.paint(ui, &painter, room),
            None => ui.say(msg!("export-preparing")),
        };
        let what = self.refusal().map_or(caption.clone(), |refusal| ui.say(refusal));
        let name = ui.say(msg!("export-preview", what));
        widgets::describe(&response, egui::accesskit::Role::Image, &name);
        let at = pos2(rect.center().x, rect.bottom() - 13.0);
        let ink = ui.visuals().weak_text_color();
        painter.text(at, Align2::CENTER_CENTER, caption, FontId::proportional(12.0), ink);
    }
}

impl Shown {
    /// Paints the preview in `room`, and returns its caption.
    fn paint(&self, ui: &Ui, painter: &egui::Painter, room: Rect) -> String {
        let visuals = ui.visuals();
        match self {
            Self::Picture(texture, caption) => {
                let scale = (room.size() / texture.resolution_vec2()).min_elem();
                let place =
                    Rect::from_center_size(room.center(), texture.resolution_vec2() * scale);
                painter.add(visuals.popup_shadow.as_shape(place, 0.0));
                let whole_texture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                painter.image(texture.id(), place, whole_texture, Color32::WHITE);
                ui.say(caption)
            }
            Self::Text(text, caption) => {
                painter.rect_filled(room, 4.0, visuals.extreme_bg_color);
                let page = room.shrink(8.0);
                let painter = painter.with_clip_rect(page);
                let font = FontId::monospace(11.0);
                painter.text(page.min, Align2::LEFT_TOP, text, font, visuals.text_color());
                ui.sentence(caption)
            }
            Self::Refusal(message) => {
                let ink = visuals.error_fg_color;
                let font = FontId::proportional(13.5);
                let galley = painter.layout(ui.sentence(message), font, ink, room.width() - 16.0);
                painter.galley(room.center() - galley.size() / 2.0, galley, ink);
                String::new()
            }
        }
    }
}
