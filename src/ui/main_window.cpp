#include "ui/main_window.h"

#include "document/drafts/drafts.h"
#include "messages/job_messages.h"
#include "ui/actions/edit_actions.h"
#include "ui/actions/file_actions.h"
#include "ui/actions/maze_actions.h"
#include "ui/actions/picture_actions.h"
#include "ui/actions/view_actions.h"
#include "ui/icons.h"
#include "ui/panels/check_panel.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/legend_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/verify_panel.h"
#include "ui/settings.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QToolButton>

namespace gridwright {

MainWindow::MainWindow()
    : m_ui(std::make_unique<Ui::MainWindow>()), m_notes(new NotesPanel),
      m_bench(std::make_unique<Workbench>(Workbench{*this, *m_ui, *m_notes})), m_drafts(std::make_unique<Drafts>())
{
    m_ui->setupUi(this);
    m_ui->statusLine->follow(tabs());
    dressActions();

    auto* verifyPanel = new VerifyPanel(tabs());
    auto fileActions = std::make_unique<FileActions>(*m_bench);
    m_fileActions = fileActions.get();
    m_actions.push_back(std::move(fileActions));
    m_actions.push_back(std::make_unique<EditActions>(*m_bench));
    m_actions.push_back(std::make_unique<MazeActions>(*m_bench, *verifyPanel));
    m_actions.push_back(std::make_unique<PictureActions>(*m_bench));
    m_actions.push_back(std::make_unique<ViewActions>(*m_bench));
    // Before the panels, which show some of the actions.
    connect(&tabs(), &GridTabs::changed, this, &MainWindow::refresh);
    connect(&tabs(), &GridTabs::added, this, [this](GridPage& page) { m_drafts->keep(page.document()); });
    connect(m_drafts.get(), &Drafts::failed, this, [this](const QString& sentence) {
        if (GridPage* page = tabs().current())
            page->banner().say(Banner::Tone::Warning, sentence);
        else
            m_ui->statusLine->remark(sentence);
    });

    addPanel(m_ui->resultDock, new ResultPanel(tabs(), *m_ui));
    addPanel(m_ui->legendDock, new LegendPanel(tabs()));
    addPanel(m_ui->checkDock, new CheckPanel(tabs(), m_ui->actionCheck));
    addPanel(m_ui->compareDock, new ComparePanel(tabs()));
    addPanel(m_ui->verifyDock, verifyPanel);
    connectNotes();
    arrangeDocks();
    retranslate();
}

MainWindow::~MainWindow()
{
    // The children would outlive the members that their signals lead to.
    disconnect(qApp, nullptr, this, nullptr);
    m_notes->disconnect(this);
    tabs().disconnect(this);
    m_actions.clear();
    for (GridPage* page : tabs().pages())
        tabs().discard(*page);
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_ui->statusLine;
}

GridTabs& MainWindow::tabs() const
{
    return *m_ui->tabs;
}

void MainWindow::dressActions()
{
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly))
        action->setIcon(iconNamed(action->objectName().remove("action").toLower()));
    for (QAction* action : {m_ui->actionSolve, m_ui->actionJoin, m_ui->actionFlood, m_ui->actionSaveOutput}) {
        auto* button = static_cast<QToolButton*>(m_ui->mainBar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(action == m_ui->actionSaveOutput);
    }
    m_ui->mainBar->layout()->setSpacing(4);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_ui->mainBar->addWidget(gap);
    m_ui->mainBar->addActions({m_ui->actionCharacters, m_ui->actionZoomOut, m_ui->actionZoomIn, m_ui->actionFit});
}

void MainWindow::addPanel(QDockWidget* dock, Panel* panel)
{
    dock->setWidget(panel);
    connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setInSight);
}

void MainWindow::connectNotes()
{
    m_ui->notesDock->setWidget(m_notes);
    m_notes->populateNotesMenu(*m_ui->menuNotes);
    m_notes->populateToolsMenu(*m_ui->menuTools);
    connect(m_notes, &NotesPanel::stateChanged, this, &MainWindow::refresh);
    connect(m_notes, &NotesPanel::attentionNeeded, this, [this] {
        m_ui->notesDock->show();
        m_ui->notesDock->raise();
    });
    connect(m_notes, &NotesPanel::cellActivated, this, [this](int row, int column) {
        GridPage* const page = tabs().ready();
        if (!page || !page->board().grid.contains({row, column}))
            return m_ui->statusLine->remark(tr("The grid has no cell %1.").arg(cellText({row, column})));
        page->view().showCell({row, column});
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && now->window() == this && now != menuBar()) {
            m_bench->notesAreActive = m_notes->isAncestorOf(now);
            refresh();
        }
    });
}

void MainWindow::arrangeDocks()
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    splitDockWidget(m_ui->resultDock, m_ui->notesDock, Qt::Vertical);
    tabifyDockWidget(m_ui->resultDock, m_ui->legendDock);
    tabifyDockWidget(m_ui->legendDock, m_ui->checkDock);
    tabifyDockWidget(m_ui->compareDock, m_ui->verifyDock);
    // Their tabs name them already.
    for (QDockWidget* dock : {m_ui->resultDock, m_ui->legendDock, m_ui->checkDock})
        dock->setTitleBarWidget(new QWidget);
    m_ui->resultDock->raise();
    m_ui->compareDock->hide();
    m_ui->verifyDock->hide();
    resize(size().boundedTo(screen()->availableSize() - QSize(0, 30)));
    resizeDocks({m_ui->resultDock}, {310}, Qt::Horizontal);
    resizeDocks({m_ui->resultDock, m_ui->notesDock}, {height() * 2 / 5, height() * 3 / 5}, Qt::Vertical);
    resizeDocks({m_ui->compareDock}, {height() / 3}, Qt::Vertical);

    const Settings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray(), Settings::formatVersion);
}

void MainWindow::start(const QStringList& files)
{
    show();
    recoverDrafts();
    if (files.isEmpty())
        reopenFiles();
    for (const QString& path : files)
        tabs().open(path);
    if (const QString note = Settings().value("files/note").toString();
        !m_notes->document().isModified() && QFileInfo(note).isFile())
        m_notes->document().open(note, Settings().value("files/noteEncoding").toString());
    if (tabs().count() == 0)
        tabs().welcome();
    tabs().current()->setFocus();
    takeKeyboard();
    // Not only at closing, so that the files come back after a crash too.
    connect(&tabs(), &GridTabs::changed, this, &MainWindow::storeFiles);
    connect(m_notes, &NotesPanel::stateChanged, this, &MainWindow::storeFiles);
}

/// Shortcuts need an active window, and under X11 without a window manager, as on a kiosk, nothing else makes one.
void MainWindow::takeKeyboard()
{
    QWidget* const front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
    const bool standsForNativeDialog = front->testAttribute(Qt::WA_DontShowOnScreen);
    if (QGuiApplication::platformName() == u"xcb" && !standsForNativeDialog && !front->isActiveWindow())
        front->activateWindow();
}

void MainWindow::recoverDrafts()
{
    Drafts::Recovery recovery = m_drafts->recover(m_notes->document());
    m_drafts->keep(m_notes->document());
    const QString cameBack = tr("Gridwright did not close properly. Your unsaved edits are back.");
    for (std::unique_ptr<GridDocument>& grid : recovery.grids)
        tabs().add(std::move(grid)).sayOnceOpen(Banner::Tone::Information, cameBack);
    if (recovery.hasNote) {
        m_ui->notesDock->show();
        m_ui->statusLine->remark(cameBack);
    }
    if (!recovery.problems.isEmpty()) {
        QMetaObject::invokeMethod(
            this,
            [this, text = recovery.problems.join(u'\n')] {
                tabs().current()->sayOnceOpen(Banner::Tone::Warning, text);
            },
            Qt::QueuedConnection);
    }
}

void MainWindow::reopenFiles()
{
    const Settings settings;
    GridPage* const recovered = tabs().current();
    for (const QString& path : settings.value("files/open").toStringList()) {
        if (QFileInfo(path).isFile())
            tabs().open(path);
    }
    if (GridPage* page = recovered ? recovered : tabs().pageOf(settings.value("files/current").toString()))
        tabs().setCurrentWidget(page);
}

void MainWindow::storeFiles()
{
    QStringList paths;
    for (GridPage* page : tabs().pages()) {
        if (!page->document().path().isEmpty() && page->document().status() != GridDocument::Status::Failed)
            paths << page->document().path();
    }
    const QVariantMap files{{"files/open", paths},
                            {"files/current", tabs().current() ? tabs().current()->document().path() : QString()},
                            {"files/note", m_notes->document().path()},
                            {"files/noteEncoding", m_notes->document().note().encodingName()}};
    if (std::exchange(m_storedFiles, files) == files)
        return;
    Settings settings;
    for (auto entry = files.begin(); entry != files.end(); ++entry)
        settings.store(entry.key(), entry.value());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const std::vector<GridPage*> pages = tabs().pages();
    event->setAccepted(std::all_of(pages.begin(), pages.end(),
                                   [this](GridPage* page) { return m_fileActions->confirmClose(*page); }) &&
                       m_notes->confirmClose());
    if (!event->isAccepted())
        return;
    // Another copy of the program may have stored its own files since.
    m_storedFiles.clear();
    storeFiles();
    Settings settings;
    settings.store("window/geometry", saveGeometry());
    settings.store("window/layout", saveState(Settings::formatVersion));
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        QMetaObject::invokeMethod(this, &MainWindow::takeKeyboard, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::retranslate()
{
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly))
        action->setToolTip({});
    m_ui->retranslateUi(this);
    for (QAction* action : m_ui->mainBar->actions()) {
        if (!action->shortcut().isEmpty())
            action->setToolTip(QStringLiteral("%1 (%2)").arg(action->toolTip(),
                                                             action->shortcut().toString(QKeySequence::NativeText)));
    }
    for (const std::unique_ptr<Actions>& actions : m_actions)
        actions->retranslate();
    refresh();
}

void MainWindow::refresh()
{
    GridPage* const page = tabs().current();
    // A title takes "[*]" for the place of its modified mark, unless it is doubled.
    setWindowTitle(page ? page->document().title().replace("[*]", "[*][*]") + QStringLiteral("[*] – Gridwright")
                        : "[*]Gridwright");
    setWindowModified(page && page->document().isModified());
    for (const std::unique_ptr<Actions>& actions : m_actions)
        actions->refresh();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    // Text from within the window, such as a word of the note, is no grid.
    if (urls.isEmpty() ? event->mimeData()->hasText() && !event->source() : urls.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            tabs().open(url.toLocalFile());
    }
    if (urls.isEmpty())
        tabs().openText(event->mimeData()->text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gridwright
