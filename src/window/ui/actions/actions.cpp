#include "window/ui/actions/actions.h"

namespace gridwright {

void Actions::onPane(QAction* action, void (NotesPanel::*inNotes)(), const std::function<void()>& otherwise)
{
    connect(action, &QAction::triggered, this, [=, this] { notesAreActive() ? (notes().*inNotes)() : otherwise(); });
    if (!ui().mainBar->actions().contains(action))
        return;

    auto* button = m_gridButtons[action] = new QAction(action->icon(), {}, ui().mainBar);
    connect(button, &QAction::triggered, this, otherwise);
    const auto follow = [action, button] {
        button->setText(action->iconText());
        button->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    connect(action, &QAction::changed, button, follow);
    follow();
    ui().mainBar->insertAction(action, button);
    ui().mainBar->removeAction(action);
}

void Actions::enableOnPane(QAction* action, bool forNotes, bool forGrid)
{
    action->setEnabled(notesAreActive() ? forNotes : forGrid);
    if (QAction* button = m_gridButtons.value(action))
        button->setEnabled(forGrid);
}

QAction* Actions::addAction(const char* name, QMenu* menu, QAction* before)
{
    auto* action = new QAction(window());
    action->setObjectName(name);
    menu->insertAction(before, action);
    return action;
}

} // namespace gridwright
