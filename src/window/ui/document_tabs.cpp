#include "window/ui/document_tabs.h"

#include "io/formats/legend/rule_symbols.h"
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
        const Document& document = each->document();
        if (each != besides && !path.isEmpty() && (document.path() == path.absolute() || document.realPath() == path))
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
    setCurrentIndex(addTab(fresh, {}));
    updateTabLabel(*fresh);
    emit added(*fresh);
    if (m_welcome && !m_welcome->document().canUndo() && !m_welcome->document().canRedo() &&
        m_welcome->document().path().isEmpty())
        discard(*m_welcome);
    m_welcome.clear();
    fresh->setFocus();
    return *fresh;
}

GridPage& DocumentTabs::open(const FilePath& path)
{
    GridPage* const known = pageOf(path);
    GridPage& shown = known ? *known : add();
    if (!known || known->document().status() == GridDocument::Status::Failed)
        shown.document().openFile(path);
    setCurrentWidget(&shown);
    shown.setFocus();
    // Only reading it shows whether this is another name of a file that is open.
    if (!known) {
        onceOpened(shown, [this, &shown] {
            GridPage* const twin = pageOf(shown.document().realPath(), &shown);
            if (twin && !shown.document().isModified()) {
                discard(shown);
                setCurrentWidget(twin);
            }
        });
    }
    return shown;
}

void DocumentTabs::reopen(const FilePath& path)
{
    if (pageOf(path))
        return;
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

void DocumentTabs::discard(GridPage& page)
{
    removeTab(indexOf(&page));
    page.document().disconnect(this);
    delete &page;
    update();
}

void DocumentTabs::updateTabLabel(GridPage& page)
{
    const Document& document = page.document();
    const int index = indexOf(&page);
    const QString text = labelOf(document.title()) + (document.isModified() ? "*" : "");
    if (tabText(index) != text)
        setTabText(index, text);
    const QString path = document.path().text();
    setTabToolTip(index, path.isEmpty() ? QString() : "<p style='white-space:pre'>" + path.toHtmlEscaped());
    page.view().setAccessibleName(tr("Grid %1").arg(document.title()));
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
