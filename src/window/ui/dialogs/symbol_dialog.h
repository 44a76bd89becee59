#pragma once

#include "window/document/grid/grid_document.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class SymbolDialog;
}

/// Asks which symbol to add to a grid: a wall, terrain, a key and its door, a portal, an item or any other. It suggests
/// a character that the grid does not have yet.
class SymbolDialog : public QDialog {
    Q_OBJECT

public:
    SymbolDialog(const GridDocument& document, QWidget* parent);
    ~SymbolDialog() override;

    /// Returns the symbol to draw with. A key is followed by its door.
    std::vector<Symbol> symbols() const;
    /// If this is false, the user has only typed a character, and its role follows from the grid's rules.
    bool hasChosenRoles() const;

private:
    void suggest();
    QString problem() const;
    void validate();

    std::unique_ptr<Ui::SymbolDialog> m_ui;
    Legend m_legend;
    bool m_holdsNumbers;
};

} // namespace gridwright
