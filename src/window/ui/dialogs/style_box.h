#pragma once

#include "render/print_style.h"

#include <QWidget>

namespace gridwright {

namespace Ui {
class StyleBox;
}

/// Edits the style that exports, prints and booklets share. Each change is stored in the settings at once.
class StyleBox : public QWidget {
    Q_OBJECT

public:
    explicit StyleBox(QWidget* parent = nullptr);
    ~StyleBox() override;

    static PrintStyle stored();
    /// A dialog hides the line width while it has a field of its own for that.
    void setLineWidthVisible(bool isVisible);

signals:
    void changed();

private:
    void store(const char* key, const QVariant& value);
    void showColours();

    std::unique_ptr<Ui::StyleBox> m_ui;
};

} // namespace gridwright
