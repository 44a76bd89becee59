#pragma once

#include "render/print_style.h"

#include <QWidget>

namespace gridwright {

namespace Ui {
class StyleBox;
}

/// The one style of exports, prints and booklets. It is kept in the settings as soon as it changes.
class StyleBox : public QWidget {
    Q_OBJECT

public:
    explicit StyleBox(QWidget* parent = nullptr);
    ~StyleBox() override;

    static PrintStyle stored();

signals:
    void changed();

private:
    void store(const char* key, const QVariant& value);
    void showColours();

    std::unique_ptr<Ui::StyleBox> m_ui;
};

} // namespace gridwright
