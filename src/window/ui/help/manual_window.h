#pragma once

#include "window/ui/help/manual.h"

#include <QDialog>

#include <memory>

namespace gridwright {

namespace Ui {
class ManualWindow;
}

/// The window that shows the manual, with its contents and a search. The manual is part of the program, so it needs no
/// network.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Shows the manual at that address. Each owner has one such window, which a modal owner does not block.
    static void open(QWidget& owner, const QString& address);
    /// Makes F1 open the manual at that address while the dialog is in use.
    static void offerIn(QDialog& dialog, const QString& address);

    ~ManualWindow() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    explicit ManualWindow(QWidget& owner);

    QStringList searchedWords() const;
    void listEntries();
    void go(const QString& address);
    void goBack();

    std::unique_ptr<Ui::ManualWindow> m_ui;
    Manual m_manual;
    QString m_page;
    QStringList m_history; ///< These are the addresses that were shown, the present one last.
};

} // namespace gridwright
