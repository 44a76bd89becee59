#include "window/ui/actions/actions.h"

namespace gridwright {

void Actions::connectToPane(QAction* action, void (NotesPanel::*inNotes)(), const std::function<void()>& otherwise)
{
    connect(action, &QAction::triggered, this, [=, this] {
        if (notesAreActive())
            (notes().*inNotes)();
        else
            otherwise();
    });
    if (!ui().mainBar->actions().contains(action))
        return;

    auto* button = new QAction(action->icon(), {}, ui().mainBar);
    m_gridButtons[action] = button;
    connect(button, &QAction::triggered, this, [=, this] {
        if (arrangement().areNotesTheCurrentTab())
            (notes().*inNotes)();
        else
            otherwise();
    });
    const auto updateButton = [action, button] {
        button->setText(action->iconText());
        button->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    connect(action, &QAction::changed, button, updateButton);
    updateButton();
    ui().mainBar->insertAction(action, button);
    ui().mainBar->removeAction(action);
}

void Actions::enableOnPane(QAction* action, EnabledFor enabled)
{
    action->setEnabled(notesAreActive() ? enabled.notes : enabled.grid);
    if (QAction* button = m_gridButtons.value(action))
        button->setEnabled(arrangement().areNotesTheCurrentTab() ? enabled.notes : enabled.grid);
}

} // namespace gridwright
