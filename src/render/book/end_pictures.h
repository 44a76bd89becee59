#pragma once

#include "render/book/book.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace gridwright {

/// With this name, each maze has another pair of the built-in pictures.
inline constexpr char variedEndPicture[] = "varied";
inline constexpr qint64 mostEndPictureBytes = qint64{64} << 20;

/// The built-in pictures, after variedEndPicture. Options and files use these names.
QStringList endPictureNames();
QString endPictureTitle(const QString& name);

/// Decodes a picture of the user's, and reduces it to what a page needs. The error is a sentence.
Expected<EndPicture, QString> endPictureOf(QByteArray bytes);

/// Returns the picture that the maze with that index has at its start or at its end.
EndPicture endPictureFor(const BookSettings& settings, int maze, Role role);
/// Draws it as large as fits.
void drawEndPicture(QPainter& painter, const QRectF& rect, const EndPicture& picture);

} // namespace gridwright
