#include "window/ui/actions/job_actions.h"

#include "io/messages/job_words.h"
#include "render/scene/theme.h"
#include "window/ui/grid/output_saving.h"
#include "window/ui/icons.h"
#include "window/ui/panels/result_panel.h"

#include <QClipboard>
#include <QToolButton>

namespace gridwright {

JobActions::JobActions(Workbench& bench) : Actions(bench)
{
    for (const Job& job : jobTable())
        addButton(job);
    ui().menuMaze->insertActions(ui().menuMaze->actions().constFirst(), m_buttons);
    // The buttons go before the separator that precedes Save Output.
    const QList<QAction*> bar = ui().mainBar->actions();
    ui().mainBar->insertActions(bar[bar.indexOf(ui().actionSaveOutput) - 1], m_buttons);
    for (QAction* action : std::as_const(m_buttons)) {
        auto* button = static_cast<QToolButton*>(ui().mainBar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
    }

    connectToGrid(ui().actionApply, [](GridPage& page) { page.session().result().applyToGrid(); });
    connectToGrid(ui().actionOpenWay, [](GridPage& page) { page.session().result().openAWay(); });
    connectToGrid(ui().actionSaveOutput, [this](GridPage& page) { saveOutput(page, window()); });
    for (const auto& [action, form] : {std::pair(ui().actionCopyGrid, RouteForm::Grid),
                                       {ui().actionCopyCells, RouteForm::Cells},
                                       {ui().actionCopyMoves, RouteForm::Moves}})
        connectToGrid(action, [this, form = form](GridPage& page) { copyResult(page, form); });
    connect(&tabs(), &GridTabs::added, this,
            [](GridPage& page) { page.session().setAlgorithm(rememberedAlgorithm()); });
    connect(docks().dockOf<ResultPanel>(), &QDockWidget::visibilityChanged, this, [this](bool isInSight) {
        m_isResultInSight = isInSight;
        refresh();
    });
}

void JobActions::addButton(const Job& job)
{
    const QString name = QString::fromStdString(std::string(job.name));
    auto* action = new QAction(iconNamed(name), {}, window());
    action->setObjectName("action" + name.left(1).toUpper() + name.mid(1));
    if (const int key = Qt::Key_F5 + static_cast<int>(m_buttons.size()); key <= Qt::Key_F7)
        action->setShortcut(key);
    // A job that is asked for while its file is still opening runs as soon as it can.
    connect(action, &QAction::triggered, this, [this, &job] {
        tabs().current()->view().finishEditing();
        tabs().current()->session().run(job);
        // A user who is adjusting the setup keeps that panel in front, and reads the verdict in the status line.
        if (!docks().isSetupPanelInSight())
            docks().bringForward<ResultPanel>();
    });
    m_buttons << action;
}

void JobActions::retranslate()
{
    for (int index = 0; index < m_buttons.size(); ++index) {
        const JobWords words = wordsOf(jobTable()[index]);
        m_buttons[index]->setText(words.menuText);
        m_buttons[index]->setIconText(words.title);
        m_buttons[index]->setToolTip(words.toolTip);
    }
}

void JobActions::markSuitedJob()
{
    const Job* const suited = tabs().ready() ? &suitedJob(tabs().ready()->board()) : nullptr;
    constexpr int highlightWeight = 110;
    const QPalette usual = ui().mainBar->palette();
    for (int index = 0; index < m_buttons.size(); ++index) {
        QWidget& button = *ui().mainBar->widgetForAction(m_buttons[index]);
        const bool isSuited = &jobTable()[index] == suited;
        const QRgb accent = mixed(usual.color(QPalette::Button).rgb(),
                                  usual.color(QPalette::Active, QPalette::Highlight).rgb(), highlightWeight);
        if (button.font().bold() == isSuited && (!isSuited || button.palette().color(QPalette::Button).rgb() == accent))
            continue;
        QPalette colours;
        QFont font;
        if (isSuited) {
            colours.setColor(QPalette::Button, accent);
            font.setBold(true);
        }
        button.setPalette(colours);
        button.setFont(font);
    }
}

void JobActions::refresh()
{
    for (QAction* action : std::as_const(m_buttons))
        action->setEnabled(tabs().current() && tabs().current()->document().status() != GridDocument::Status::Failed);

    markSuitedJob();
    const ResultActivity* const result = tabs().ready() ? &tabs().ready()->session().result() : nullptr;
    const Outcome* const outcome = result ? result->outcome() : nullptr;
    // The action stays enabled when there is no output, so that it can explain why.
    ui().actionSaveOutput->setEnabled(result);
    for (QAction* action : {ui().actionApply, ui().actionCopyGrid, ui().menuCopyResult->menuAction()})
        action->setEnabled(result && result->isYes());
    for (QAction* action : {ui().actionCopyCells, ui().actionCopyMoves})
        action->setEnabled(result && result->hasRoute());
    ui().actionOpenWay->setEnabled(outcome && !outcome->wallsInTheWay().empty());

    const std::optional<Verdict> verdict = result ? result->verdict() : std::nullopt;
    notes().setResultText(verdict && outcome ? verdict->oneLine() : QString());
    QString statusText;
    if (verdict && !m_isResultInSight)
        statusText = outcome ? verdict->headline : verdict->oneLine();
    ui().statusLine->setIdleText(statusText);
}

void JobActions::copyResult(GridPage& page, RouteForm form)
{
    const auto copy = [this, &page](const Expected<QByteArray, QString>& text) {
        if (!text) {
            page.banner().say(Banner::Tone::Warning, text.error());
            return;
        }
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
        ui().statusLine->remark(tr("The result is on the clipboard."));
    };
    page.session().result().withText(form, [&page, copy](ResultActivity::TextMaker make) {
        page.session().backgroundWork().start(
            [make = std::move(make)](const Control& control) -> Expected<QByteArray, QString> {
                constexpr qsizetype maxBytes = 64'000'000;
                const Expected<ByteSource, QString> source = make(control);
                if (!source)
                    return source.error();
                QByteArray text;
                if (!(*source)([&text](QByteArrayView piece) { return text.append(piece).size() <= maxBytes; }))
                    return tr("That is too much for the clipboard. Use Save Output.");
                return text;
            },
            copy);
    });
}

} // namespace gridwright
