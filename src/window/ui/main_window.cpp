#include "window/ui/main_window.h"

#include "io/messages/job_messages.h"
#include "window/document/settings.h"
#include "window/ui/actions/class_actions.h"
#include "window/ui/actions/edit_actions.h"
#include "window/ui/actions/file_actions.h"
#include "window/ui/actions/job_actions.h"
#include "window/ui/actions/maze_actions.h"
#include "window/ui/actions/picture_actions.h"
#include "window/ui/actions/setup_actions.h"
#include "window/ui/actions/tool_actions.h"
#include "window/ui/actions/view_actions.h"
#include "window/ui/actions/watch_actions.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/icons.h"
#include "window/ui/last_run.h"
#include "window/ui/panels/result_panel.h"

#include <QCloseEvent>
#include <QLayout>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <QTabBar>
#include <QToolButton>
#include <QWindow>

namespace gridwright {

namespace {

/// Qt ignores a stored layout that has another version. It places a dock that is missing from the layout by itself.
constexpr int layoutVersion = 1;

} // namespace

MainWindow::MainWindow()
    : m_ui(std::make_unique<Ui::MainWindow>()), m_notes(new NotesPanel), m_docks(std::make_unique<Docks>(*this)),
      m_bench(std::make_unique<Workbench>(Workbench{*this, *m_ui, *m_notes, *m_docks}))
{
    RememberedSetup::migrate();
    m_ui->setupUi(this);
    m_ui->statusLine->follow(tabs());
    setUpIconsAndToolbar();

    // This comes before the panels connect to the same signal, because they show the state of some actions.
    connect(&tabs(), &GridTabs::changed, this, &MainWindow::refresh);
    m_actions.push_back(std::make_unique<FileActions>(*m_bench));
    m_actions.push_back(std::make_unique<EditActions>(*m_bench));
    m_actions.push_back(std::make_unique<ToolActions>(*m_bench));
    // The Tab key visits widgets in the order in which they were added, and the panels follow the symbol palette.
    m_docks->addPanels({tabs(), *m_ui, *m_notes});
    m_actions.push_back(std::make_unique<JobActions>(*m_bench));
    m_actions.push_back(std::make_unique<SetupActions>(*m_bench));
    m_actions.push_back(std::make_unique<WatchActions>(*m_bench));
    m_actions.push_back(std::make_unique<ClassActions>(*m_bench));
    m_actions.push_back(std::make_unique<MazeActions>(*m_bench));
    m_actions.push_back(std::make_unique<PictureActions>(*m_bench));
    m_actions.push_back(std::make_unique<ViewActions>(*m_bench));
    m_lastRun = std::make_unique<LastRun>(tabs(), *m_notes);
    connect(m_lastRun.get(), &LastRun::remarked, m_ui->statusLine, &StatusLine::remark);
    connect(m_lastRun.get(), &LastRun::noteRecovered, m_docks->dockOf<NotesPanel>(), &QWidget::show);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &MainWindow::answerLogout, Qt::DirectConnection);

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
    m_lastRun.reset();
    for (GridPage* page : tabs().pages())
        tabs().discard(*page);
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_ui->statusLine;
    delete m_ui->paletteBar;
}

GridTabs& MainWindow::tabs() const
{
    return *m_ui->tabs;
}

void MainWindow::setUpIconsAndToolbar()
{
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly))
        action->setIcon(iconNamed(action->objectName().remove("action").toLower()));
    static_cast<QToolButton*>(m_ui->mainBar->widgetForAction(m_ui->actionSaveOutput))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_ui->mainBar->layout()->setSpacing(4);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_ui->mainBar->addWidget(gap);
    m_ui->mainBar->addActions({m_ui->actionCharacters, m_ui->actionZoomOut, m_ui->actionZoomIn, m_ui->actionFit});
}

void MainWindow::connectNotes()
{
    m_notes->populateNotesMenu(*m_ui->menuNotes);
    m_notes->populateToolsMenu(*m_ui->menuTools);
    connect(m_notes, &NotesPanel::stateChanged, this, &MainWindow::refresh);
    connect(m_notes, &NotesPanel::stateChanged, this, &MainWindow::sizeNotes);
    connect(m_notes, &NotesPanel::attentionNeeded, this, [this] { m_docks->bringForward<NotesPanel>(); });
    connect(m_notes, &NotesPanel::cellActivated, this, [this](int row, int column) {
        GridPage* const page = tabs().ready();
        if (!page || !page->board().grid.contains({row, column})) {
            m_ui->statusLine->remark(tr("The grid has no cell %1.").arg(cellText({row, column})));
            return;
        }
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
    m_docks->arrange();
    constexpr int titleBarHeight = 30;
    resize(size().boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
    constexpr int sideWidth = 272;
    QDockWidget* const resultDock = m_docks->dockOf<ResultPanel>();
    resizeDocks({resultDock}, {sideWidth}, Qt::Horizontal);
    resizeDocks({resultDock, m_docks->dockOf<NotesPanel>()}, {height(), 1}, Qt::Vertical);

    const Settings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    // A layout of settings version 1 lacks some panels, and has others under the grid.
    if (restoreState(settings.value("window/layout").toByteArray(), layoutVersion) &&
        !settings.value("window/hasPalette").toBool()) {
        m_docks->gatherTabs();
        addToolBarBreak(Qt::LeftToolBarArea);
        addToolBar(Qt::LeftToolBarArea, m_ui->paletteBar);
    }
}

void MainWindow::sizeNotes()
{
    const NoteDocument& note = m_notes->document();
    const bool isUsed = !note.path().isEmpty() || note.isModified();
    QDockWidget* const dock = m_docks->dockOf<NotesPanel>();
    if (m_hasNote == isUsed)
        return;
    m_hasNote = isUsed;
    if (dock->isFloating() || dockWidgetArea(dock) != dockWidgetArea(m_docks->dockOf<ResultPanel>()))
        return;
    if (const int half = centralWidget()->height() / 2; !isUsed || dock->height() < half)
        resizeDocks({dock}, {isUsed ? half : 1}, Qt::Vertical);
}

void MainWindow::start(const QList<FilePath>& files)
{
    show();
    m_lastRun->resume(files);
    tabs().current()->setFocus();
    activateUnderX11();
}

bool MainWindow::isStarting() const
{
    return m_lastRun->isResuming();
}

/// Shortcuts need an active window, and under X11 without a window manager, as on a kiosk, nothing else makes one.
void MainWindow::activateUnderX11()
{
    QWidget* const front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
    const bool standsForNativeDialog = front->testAttribute(Qt::WA_DontShowOnScreen);
    if (QGuiApplication::platformName() == u"xcb" && !standsForNativeDialog && !front->isActiveWindow())
        front->activateWindow();
}

bool MainWindow::confirmLeaving()
{
    const std::vector<GridPage*> open = tabs().pages();
    const std::vector<QPointer<GridPage>> pages(open.begin(), open.end());
    const auto mayClose = [](const QPointer<GridPage>& page) { return !page || page->filing().confirmClose(); };
    return std::all_of(pages.begin(), pages.end(), mayClose) && m_notes->confirmClose();
}

// If the desktop allows no questions, the drafts keep the unsaved work, as they do in a crash.
void MainWindow::answerLogout(QSessionManager& manager)
{
    if (!manager.allowsInteraction())
        return;
    m_hasConfirmedLogout = confirmLeaving();
    windowHandle()->installEventFilter(this);
    if (m_hasConfirmedLogout)
        manager.release();
    else
        manager.cancel();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_hasConfirmedLogout || confirmLeaving());
    if (!event->isAccepted())
        return;
    m_lastRun->storeFilesAgain();
    Settings settings;
    settings.store("window/geometry", saveGeometry());
    settings.store("window/layout", saveState(layoutVersion));
    settings.store("window/hasPalette", true);
}

// Another program may cancel the logout. Once the user goes on working, the answers are no longer valid.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Drop)
        m_hasConfirmedLogout = false;
    return false;
}

// Qt creates the tab bars of the docks when it needs them, so this runs after each change of the layout.
void MainWindow::preventElidedDockTabs()
{
    for (QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        // Setting the mode asks for another layout even if it stays the same, which would never end.
        if (bar->elideMode() != Qt::ElideNone)
            bar->setElideMode(Qt::ElideNone);
        if (!bar->usesScrollButtons())
            bar->setUsesScrollButtons(true);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    if (event->type() == QEvent::PaletteChange && m_lastRun)
        refresh();
    if (event->type() == QEvent::LayoutRequest)
        preventElidedDockTabs();
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        QMetaObject::invokeMethod(this, &MainWindow::activateUnderX11, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::retranslate()
{
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly))
        action->setToolTip({});
    m_ui->retranslateUi(this);
    m_docks->retranslate();
    for (const std::unique_ptr<Actions>& actions : m_actions)
        actions->retranslate();
    for (QAction* action : m_ui->mainBar->actions()) {
        if (!action->shortcut().isEmpty())
            action->setToolTip(QStringLiteral("%1 (%2)").arg(action->toolTip(),
                                                             action->shortcut().toString(QKeySequence::NativeText)));
    }
    refresh();
}

void MainWindow::refresh()
{
    GridPage* const page = tabs().current();
    // Qt replaces "[*]" in a title with the modified sign, unless it is doubled.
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
    const bool holdsGrid =
        urls.isEmpty() ? event->mimeData()->hasText() && !event->source() : urls.front().isLocalFile();
    if (holdsGrid || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            tabs().open(pathOfUrl(url));
    }
    if (std::ranges::none_of(urls, &QUrl::isLocalFile))
        tabs().openClip(Clip(event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gridwright
