#include "window/ui/look/icons.h"

#include "render/icons/icon_drawing.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace gridwright {

namespace {

class PaletteIconEngine : public QIconEngine {
public:
    explicit PaletteIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = QApplication::palette().color(QPalette::Active, QPalette::WindowText).rgb();
        constexpr double disabledOpacity = 0.35;
        const double opacity = mode == QIcon::Disabled ? disabledOpacity : 1;
        const QString key = QStringLiteral("%1 %2 %3 %4").arg(m_path, colour.name()).arg(size.width()).arg(opacity);
        QPixmap picture;
        QFile file(m_path);
        if (QPixmapCache::find(key, &picture) || !file.open(QIODevice::ReadOnly))
            return picture;
        QImage image = drawIcon(file.readAll(), size, colour);
        if (mode == QIcon::Disabled) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(image.rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(opacity)));
        }
        picture = QPixmap::fromImage(std::move(image));
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_path;
};

} // namespace

QIcon iconNamed(const QString& name)
{
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new PaletteIconEngine(path)) : QIcon();
}

} // namespace gridwright
