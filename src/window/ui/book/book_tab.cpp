#include "window/ui/book/book_tab.h"

#include "ui_book_tab.h"
#include "ui_main_window.h"
#include "window/document/settings.h"

#include <QKeyEvent>
#include <QMenu>

namespace gridwright {

BookTab::BookTab(std::unique_ptr<BookDocument> opening)
    : m_document(std::move(opening)), m_ui(std::make_unique<Ui::BookTab>())
{
    m_ui->setupUi(this);
    m_filing = new BookFiling(*m_document, banner(), this);
    setFocusProxy(m_ui->pages);
    m_ui->pages->follow(*m_document);
    m_ui->settings->follow(*m_document);
    QFont bold = font();
    bold.setBold(true);
    for (QLabel* heading : {m_ui->mazeHeading, m_ui->bookHeading})
        heading->setFont(bold);

    m_ui->zoom->setValue(Settings().value("book/pageLength", m_ui->zoom->value()).toInt());
    m_ui->pages->setPageLength(m_ui->zoom->value());
    connect(m_ui->zoom, &QSlider::valueChanged, this, [this](int pixels) {
        m_ui->pages->setPageLength(pixels);
        Settings().store("book/pageLength", pixels);
    });
    connect(m_ui->pages, &PageList::currentMazeChanged, this, &BookTab::showCurrentMaze);
    connect(m_ui->mazeTitle, &QLineEdit::returnPressed, m_ui->pages, qOverload<>(&QWidget::setFocus));
    connect(m_ui->mazeTitle, &QLineEdit::textEdited, this, [this](const QString& title) {
        if (const std::optional<int> maze = pages().currentMaze())
            m_document->change([&](Book& edited) { edited.mazes[*maze].title = title; },
                               QStringLiteral("title of %1").arg(book().mazes[*maze].id));
    });

    const auto warn = [this](const QString& reason) { banner().say(Banner::Tone::Warning, reason); };
    connect(m_document.get(), &BookDocument::refused, this, warn);
    connect(m_ui->settings, &BookSettingsBox::refused, this, warn);
    connect(m_ui->settings, &BookSettingsBox::pageResized, this, &BookTab::offerRefitting);
    connect(m_document.get(), &BookDocument::openingFailed, this,
            [this](const QString& failure) { banner().say(Banner::Tone::Error, failure); });
    connect(m_document.get(), &Document::edited, this, &BookTab::showBook);
    connect(m_document.get(), &Document::stateChanged, this, &BookTab::changed);
    connect(m_filing, &Filing::remarked, this, &BookTab::remarked);
    connect(m_ui->cancel, &QPushButton::clicked, this, &BookTab::cancel);
    m_progressTicker.follow({&m_document->worker(), &m_filing->exporter()}, [this] { showProgress(); });
    showProgress();
    showBook();
}

BookTab::~BookTab()
{
    // These refer to the document, and as children they would outlive it.
    m_ui->pages->disconnect(this);
    m_ui->settings->disconnect(this);
    delete m_filing;
    delete m_ui->settings;
    delete m_ui->pages;
}

Banner& BookTab::banner() const
{
    return *m_ui->banner;
}

PageList& BookTab::pages() const
{
    return *m_ui->pages;
}

void BookTab::offerActions(const Ui::MainWindow& window)
{
    for (const auto& [button, action] : {std::pair(m_ui->shuffle, window.actionShuffleMaze),
                                         {m_ui->draw, window.actionDrawMaze},
                                         {m_ui->remove, window.actionRemoveMaze},
                                         {m_ui->sort, window.actionSortBook},
                                         {m_ui->exportPdf, window.actionExportBook}}) {
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        button->setEnabled(action->isEnabled());
    }
    m_ui->replace->setMenu(window.menuReplaceMaze);
    connect(window.menuReplaceMaze->menuAction(), &QAction::enabledChanged, m_ui->replace, &QWidget::setEnabled);
    m_ui->replace->setEnabled(window.menuReplaceMaze->menuAction()->isEnabled());
    auto* adding = new QMenu(this);
    adding->addActions(
        {window.actionFillBook, window.actionAddGenerated, window.menuAddGrid->menuAction(), window.actionAddFiles});
    m_ui->add->setMenu(adding);

    connect(m_ui->pages, &PageList::mazeActivated, window.actionDrawMaze, &QAction::trigger);
    m_ui->pages->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_ui->pages, &QWidget::customContextMenuRequested, this,
            [this, menu = window.menuBook](QPoint point) { menu->popup(m_ui->pages->viewport()->mapToGlobal(point)); });
}

void BookTab::editMazeTitle()
{
    m_ui->side->ensureWidgetVisible(m_ui->mazeTitle);
    m_ui->mazeTitle->setFocus();
    m_ui->mazeTitle->selectAll();
}

bool BookTab::isBusy() const
{
    return m_document->worker().isRunning() || m_document->isSaving() || m_filing->exporter().isRunning() ||
           m_checker.isRunning();
}

void BookTab::showBook()
{
    const bool isReady = m_document->isReady();
    m_ui->side->setEnabled(isReady);
    m_ui->add->setEnabled(isReady);
    m_ui->facts->setText(isReady ? tr("Mazes: %1, pages: %2").arg(book().count()).arg(BookLayout(book()).pageCount())
                                 : QString());
    showCurrentMaze();
    if (!isReady)
        return;
    m_checker.start([checked = book()](const Control&) { return problemsOf(checked); },
                    [this](std::vector<BookProblem> problems) {
                        m_problems = std::move(problems);
                        showProblems();
                    });
}

void BookTab::showCurrentMaze()
{
    const std::optional<int> maze = pages().currentMaze();
    m_ui->mazeHeading->setText(maze ? tr("Maze %1").arg(*maze + 1) : tr("No maze is chosen"));
    m_ui->mazeTitle->setEnabled(maze.has_value());
    if (const QString title = maze ? book().mazes[*maze].title : QString(); m_ui->mazeTitle->text() != title)
        m_ui->mazeTitle->setText(title);
    emit changed();
}

void BookTab::showProblems()
{
    pages().markProblems(m_problems);
    QString text = m_problems.empty() ? QString() : m_problems.front().sentence();
    if (m_problems.size() > 1)
        text += u' ' + tr("Other problems: %1. Their pages have a sign.").arg(m_problems.size() - 1);
    if (text.isEmpty()) {
        m_ui->problems->dismiss();
    } else if (text != m_ui->problems->text()) {
        m_ui->problems->say(isUnprintable() ? Banner::Tone::Error : Banner::Tone::Warning, text);
        m_ui->problems->addButton(tr("Show the Page"), [this, page = m_problems.front().page] {
            pages().setCurrentRow(page);
            pages().setFocus();
        });
    }
    emit changed();
}

void BookTab::showProgress()
{
    const Worker& worker = m_filing->exporter().isRunning() ? m_filing->exporter() : m_document->worker();
    m_ui->progress->setVisible(worker.isRunning());
    m_ui->cancel->setVisible(worker.isRunning());
    m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
}

void BookTab::offerRefitting()
{
    if (std::ranges::all_of(book().mazes, &BookMaze::isOwn))
        return;
    banner().say(Banner::Tone::Information, tr("The generated mazes were made for other pages."));
    banner().addButton(tr("Make New Ones That Fit"), [this] { emit refittingRequested(); });
}

void BookTab::cancel()
{
    if (m_filing->exporter().isRunning())
        m_filing->exporter().cancel();
    else
        m_document->cancel();
}

void BookTab::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        cancel();
    else
        QWidget::keyPressEvent(event);
}

void BookTab::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showBook();
    }
    QWidget::changeEvent(event);
}

} // namespace gridwright
