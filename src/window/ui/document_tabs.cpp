#include "window/ui/document_tabs.h"

#include "io/formats/legend/rule_symbols.h"
#include "render/book/book_file.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/examples.h"

#include <QEvent>
#include <QPainter>
#include <QTabBar>

namespace gridwright {

DocumentTabs::DocumentTabs(QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (current())
            m_lastGrid = current();
        if (currentWidget() && !tabBar()->hasFocus())
            currentWidget()->setFocus();
        emit changed();
    });
    connect(this, &DocumentTabs::changed, this, &DocumentTabs::viewChanged);
}

GridPage* DocumentTabs::ready() const
{
    return current() && current()->document().isReady() ? current() : nullptr;
}

GridPage* DocumentTabs::lastReady() const
{
    GridPage* const last = m_lastGrid && indexOf(m_lastGrid) >= 0 ? m_lastGrid.data() : nullptr;
    return last && last->document().isReady() ? last : nullptr;
}

std::vector<GridPage*> DocumentTabs::pages() const
{
    std::vector<GridPage*> all;
    for (int index = 0; index < count(); ++index) {
        if (GridPage* grid = page(index))
            all.push_back(grid);
    }
    return all;
}

GridPage* DocumentTabs::pageOf(const FilePath& path, const GridPage* besides) const
{
    for (GridPage* each : pages()) {
        if (each != besides && each->document().hasFile(path))
            return each;
    }
    return nullptr;
}

GridPage& DocumentTabs::add(std::unique_ptr<GridDocument> document)
{
    auto* fresh = new GridPage(std::move(document));
    const auto ifCurrent = [this, fresh](void (DocumentTabs::*signal)()) {
        return [this, fresh, signal] {
            if (fresh == current())
                emit(this->*signal)();
        };
    };
    connect(&fresh->document(), &Document::stateChanged, this, [this, fresh] { updateTabLabel(*fresh); });
    connect(&fresh->document(), &Document::stateChanged, this, ifCurrent(&DocumentTabs::changed));
    connect(&fresh->document(), &GridDocument::opened, this, ifCurrent(&DocumentTabs::changed));
    connect(&fresh->session(), &GridSession::changed, this, ifCurrent(&DocumentTabs::changed));
    connect(&fresh->input(), &GridInput::changed, this, ifCurrent(&DocumentTabs::changed));
    connect(&fresh->view(), &GridView::viewChanged, this, ifCurrent(&DocumentTabs::viewChanged));
    connect(fresh, &GridPage::remarked, this, [this, fresh](const QString& text) {
        if (fresh == current())
            emit remarked(text);
    });
    connect(&fresh->filing(), &Filing::attentionNeeded, this, [this, fresh] { setCurrentWidget(fresh); });
    fresh->filing().isOpenElsewhere = [this, fresh](const FilePath& path) { return pageOf(path.resolved(), fresh); };
    showNewTab(*fresh);
    emit added(*fresh);
    return *fresh;
}

void DocumentTabs::showNewTab(QWidget& tab)
{
    setCurrentIndex(addTab(&tab, {}));
    updateTabLabel(tab);
    if (m_welcome && !m_welcome->document().canUndo() && !m_welcome->document().canRedo() &&
        m_welcome->document().path().isEmpty())
        discard(*m_welcome);
    m_welcome.clear();
    tab.setFocus();
}

BookTab* DocumentTabs::currentBook() const
{
    return qobject_cast<BookTab*>(currentWidget());
}

BookTab* DocumentTabs::readyBook() const
{
    return currentBook() && currentBook()->document().isReady() ? currentBook() : nullptr;
}

std::vector<BookTab*> DocumentTabs::books() const
{
    std::vector<BookTab*> all;
    for (int index = 0; index < count(); ++index) {
        if (auto* book = qobject_cast<BookTab*>(widget(index)))
            all.push_back(book);
    }
    return all;
}

BookTab* DocumentTabs::bookOf(const FilePath& path, const BookTab* besides) const
{
    for (BookTab* each : books()) {
        if (each != besides && each->document().hasFile(path))
            return each;
    }
    return nullptr;
}

Document* DocumentTabs::documentOf(QWidget* tab)
{
    if (auto* grid = qobject_cast<GridPage*>(tab))
        return &grid->document();
    const auto* book = qobject_cast<BookTab*>(tab);
    return book ? &book->document() : nullptr;
}

Filing* DocumentTabs::filingOf(QWidget* tab)
{
    if (auto* grid = qobject_cast<GridPage*>(tab))
        return &grid->filing();
    const auto* book = qobject_cast<BookTab*>(tab);
    return book ? &book->filing() : nullptr;
}

BookTab& DocumentTabs::addBook(std::unique_ptr<BookDocument> document)
{
    auto* fresh = new BookTab(std::move(document));
    connect(fresh, &BookTab::changed, this, [this, fresh] {
        updateTabLabel(*fresh);
        if (fresh == currentWidget())
            emit changed();
    });
    connect(fresh, &BookTab::remarked, this, &DocumentTabs::remarked);
    connect(&fresh->filing(), &Filing::attentionNeeded, this, [this, fresh] { setCurrentWidget(fresh); });
    fresh->filing().isOpenElsewhere = [this, fresh](const FilePath& path) {
        return bookOf(path.resolved(), fresh) || pageOf(path.resolved());
    };
    // A book that was cancelled leaves nothing to show, and one that is open under another name needs no second tab.
    const auto closeIfNeedless = [this, fresh](bool wasCancelled) {
        const BookDocument& book = fresh->document();
        BookTab* const twin = bookOf(book.realPath(), fresh);
        if (wasCancelled || (twin && !book.canUndo() && !book.isModified())) {
            discard(*fresh);
            if (twin)
                setCurrentWidget(twin);
        }
    };
    connect(
        &fresh->document(), &BookDocument::opened, fresh, [closeIfNeedless] { closeIfNeedless(false); },
        Qt::QueuedConnection);
    connect(
        &fresh->document(), &BookDocument::openingFailed, fresh,
        [closeIfNeedless](const QString& failure) { closeIfNeedless(failure.isEmpty()); }, Qt::QueuedConnection);
    showNewTab(*fresh);
    emit bookAdded(*fresh);
    return *fresh;
}

BookTab& DocumentTabs::openBook(const FilePath& path)
{
    BookTab* const known = bookOf(path);
    BookTab& shown = known ? *known : addBook(std::make_unique<BookDocument>());
    if (!shown.document().isReady())
        shown.document().openFile(path);
    setCurrentWidget(&shown);
    return shown;
}

void DocumentTabs::openDocument(const FilePath& path)
{
    if (hasBookName(path) || bookOf(path))
        openBook(path);
    else
        open(path);
}

GridPage& DocumentTabs::open(const FilePath& path)
{
    GridPage* const known = pageOf(path);
    GridPage& shown = known ? *known : add();
    if (!known || known->document().status() == GridDocument::Status::Failed)
        shown.document().openFile(path);
    setCurrentWidget(&shown);
    shown.setFocus();
    // Only reading it shows whether this is another name of a file that is open, or a book that was renamed.
    if (!known) {
        onceOpened(shown, [this, &shown] {
            GridPage* const twin = pageOf(shown.document().realPath(), &shown);
            if (twin && !shown.document().isModified()) {
                discard(shown);
                setCurrentWidget(twin);
            } else if (!shown.document().isModified() && looksLikeBook(shown.document().onFile().bytes)) {
                const FilePath file = shown.document().path();
                discard(shown);
                openBook(file);
            }
        });
    }
    return shown;
}

void DocumentTabs::reopen(const FilePath& path)
{
    if (pageOf(path) || bookOf(path))
        return;
    if (hasBookName(path)) {
        BookTab& tab = openBook(path);
        const auto closeIfGone = [this, &tab](const QString& /*failure*/, bool foundFile) {
            if (!foundFile && !tab.document().isReady())
                discard(tab);
            if (count() == 0)
                openWelcomeExample();
        };
        connect(&tab.document(), &BookDocument::openingFailed, &tab, closeIfGone, Qt::QueuedConnection);
        return;
    }
    GridPage& page = open(path);
    onceOpened(page, [this, &page] {
        if (!page.document().isReady() && !page.document().foundFile())
            discard(page);
        if (count() == 0)
            openWelcomeExample();
    });
}

void DocumentTabs::onceOpened(GridPage& page, std::function<void()> then)
{
    const auto unlessClosed = [alive = QPointer(&page), then = std::move(then)] {
        if (alive)
            then();
    };
    connect(&page.document(), &GridDocument::opened, this, unlessClosed,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

GridPage& DocumentTabs::create(const QString& name, GridDocument::Opener make, SaveState saveState)
{
    const auto isTaken = [this](const QString& title) {
        const std::vector<GridPage*> all = pages();
        return std::any_of(all.begin(), all.end(), [&](GridPage* each) { return each->document().title() == title; });
    };
    GridPage& fresh = add();
    QString title = name + ".txt";
    for (int number = 2; isTaken(title); ++number)
        title = QStringLiteral("%1-%2.txt").arg(name).arg(number);
    fresh.document().setUntitledName(title);
    fresh.document().open(
        [make = std::move(make), usual = RememberedSetup::defaultRules()](const Control& control) {
            Expected<OpenedGrid, QString> grid = make(control);
            if (grid && !grid->needsSetup)
                followRules(grid->reading.board.legend, std::exchange(grid->reading.rules, usual), usual);
            return grid;
        },
        saveState);
    return fresh;
}

GridPage& DocumentTabs::openClip(const Clip& clip)
{
    return create(
        tr("pasted"), [clip](const Control& control) { return clip.asNewGrid(control); }, SaveState::Modified);
}

GridPage& DocumentTabs::openExample(const QString& name)
{
    return create(
        name, [name](const Control& control) { return exampleGrid(name, control); }, SaveState::Unmodified);
}

void DocumentTabs::openWelcomeExample()
{
    m_welcome = &openExample("maze");
}

void DocumentTabs::addOther(QWidget* content)
{
    connect(content, &QWidget::windowTitleChanged, this, [this, content](const QString& title) {
        setTabText(indexOf(content), labelOf(title));
        emit changed();
    });
    setCurrentIndex(addTab(content, labelOf(content->windowTitle())));
    content->setFocus();
}

QString DocumentTabs::labelOf(const QString& title) const
{
    constexpr int longestTitle = 260;
    return fontMetrics().elidedText(title, Qt::ElideMiddle, longestTitle).replace(u'&', QStringLiteral("&&"));
}

void DocumentTabs::discard(QWidget& tab)
{
    removeTab(indexOf(&tab));
    documentOf(&tab)->disconnect(this);
    tab.disconnect(this);
    delete &tab;
    update();
}

void DocumentTabs::updateTabLabel(QWidget& tab)
{
    const Document& document = *documentOf(&tab);
    const int index = indexOf(&tab);
    const QString text = labelOf(document.title()) + (document.isModified() ? "*" : "");
    if (tabText(index) != text)
        setTabText(index, text);
    const QString path = document.path().text();
    setTabToolTip(index, path.isEmpty() ? QString() : "<p style='white-space:pre'>" + path.toHtmlEscaped());
    if (GridPage* grid = page(index))
        grid->view().setAccessibleName(tr("Grid %1").arg(document.title()));
}

void DocumentTabs::paintEvent(QPaintEvent* event)
{
    if (count() > 0) {
        QTabWidget::paintEvent(event);
        return;
    }
    QPainter painter(this);
    const Theme theme = themeFor(palette());
    painter.fillRect(rect(), QColor(theme.canvas));
    painter.setPen(QColor(theme.text));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Open a grid, drop a file here, or paste one."));
}

void DocumentTabs::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        for (GridPage* each : pages())
            updateTabLabel(*each);
        emit changed();
    }
    QTabWidget::changeEvent(event);
}

} // namespace gridwright
