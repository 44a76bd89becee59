#pragma once

#include <QDialog>
#include <QPointer>

#include <memory>

class QMenu;
class QMenuBar;

namespace gridwright {

namespace Ui {
class CommandFinder;
}

/// Lists every action of the menus with its key, and filters the list while the user types.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    CommandFinder(const QMenuBar& menus, QWidget* parent);
    ~CommandFinder() override;

    /// Returns the action of the current row, or null.
    QAction* chosen() const;

protected:
    /// The keys that move through a list work while the text field has the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString title;
        QString menuPath;
        bool isEnabled = true;
    };

    void collect(QMenu& menu, const QString& path, bool isEnabled);
    void filter();
    void acceptIfChosen();

    std::unique_ptr<Ui::CommandFinder> m_ui;
    std::vector<Command> m_commands;
};

} // namespace gridwright
