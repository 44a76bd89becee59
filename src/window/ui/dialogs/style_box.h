#pragma once

#include "render/print_style.h"

#include <QVariantMap>
#include <QWidget>

namespace gridwright {

namespace Ui {
class StyleBox;
}

/// Edits the style that exports and prints share, and that a new book starts with. Each change is stored in the
/// settings at once.
class StyleBox : public QWidget {
    Q_OBJECT

public:
    explicit StyleBox(QWidget* parent = nullptr);
    ~StyleBox() override;

    static PrintStyle stored();
    /// A dialog hides the line width while it has a field of its own for that.
    void setLineWidthVisible(bool isVisible);

    /// Edits a copy of this style from now on, and leaves the settings alone.
    void editInstead(const PrintStyle& style);
    PrintStyle chosen() const;

signals:
    void changed();

private:
    void store(const char* key, const QVariant& value);
    void showColours();
    void showStyle();

    std::unique_ptr<Ui::StyleBox> m_ui;
    QVariantMap m_values; ///< By their keys in the settings.
    bool m_usesSettings = true;
};

} // namespace gridwright
