#pragma once

#include "render/scene/overlay.h"
#include "window/document/work/worker.h"

#include <QListWidget>

#include <deque>

namespace gridwright {

/// A list in which each choice is a small picture of a grid with a title below it. The pictures are made in a worker,
/// one after the other, so the list appears at once.
class ThumbnailList : public QListWidget {
    Q_OBJECT

public:
    struct Subject {
        Board board;
        Overlay overlay;
    };
    /// This runs on another thread. If it is empty or returns nothing, the choice keeps a plain icon.
    using Maker = std::function<std::optional<Subject>(const Control&)>;
    /// Like a Maker, but it draws the picture by itself, at the given size.
    using PictureMaker = std::function<QImage(QSize, const Control&)>;

    explicit ThumbnailList(QWidget* parent = nullptr);

    /// Call one of these first. A gallery wraps its choices into rows, and a strip has a single row.
    void makeGallery(QSize pictureSize);
    void makeStrip(QSize pictureSize);

    /// Starts a new row of a gallery, with a title.
    void addHeading(const QString& title);
    /// currentData() returns `value` while this choice is the current one.
    QListWidgetItem& addChoice(const QString& title, const QVariant& value, Maker make);
    QListWidgetItem& addPicturedChoice(const QString& title, const QVariant& value, PictureMaker make);
    QVariant currentData() const { return currentItem() ? currentItem()->data(Qt::UserRole) : QVariant(); }

private:
    void drawNextPicture();

    std::deque<std::pair<QListWidgetItem*, PictureMaker>> m_waiting;
    Worker m_painter;
};

} // namespace gridwright
