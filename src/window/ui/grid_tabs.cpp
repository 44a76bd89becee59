#include "window/ui/grid_tabs.h"

#include "io/formats/legend/rule_symbols.h"
#include "io/formats/setup_file.h"

#include <QEvent>
#include <QFile>
#include <QPainter>
#include <QTabBar>

namespace gridwright {

GridTabs::GridTabs(QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (current() && !tabBar()->hasFocus())
            current()->setFocus();
        emit changed();
    });
    connect(this, &GridTabs::changed, this, &GridTabs::viewChanged);
}

GridPage* GridTabs::ready() const
{
    return current() && current()->document().isReady() ? current() : nullptr;
}

std::vector<GridPage*> GridTabs::pages() const
{
    std::vector<GridPage*> all(count());
    for (int index = 0; index < count(); ++index)
        all[index] = page(index);
    return all;
}

GridPage* GridTabs::pageOf(const FilePath& path, const GridPage* besides) const
{
    for (GridPage* each : pages()) {
        const Document& document = each->document();
        if (each != besides && !path.isEmpty() && (document.path() == path.absolute() || document.realPath() == path))
            return each;
    }
    return nullptr;
}

GridPage& GridTabs::add(std::unique_ptr<GridDocument> document)
{
    auto* fresh = new GridPage(std::move(document));
    const auto ifCurrent = [this, fresh](void (GridTabs::*signal)()) {
        return [this, fresh, signal] {
            if (fresh == current())
                emit(this->*signal)();
        };
    };
    connect(&fresh->document(), &Document::stateChanged, this, [this, fresh] { updateTabLabel(*fresh); });
    connect(&fresh->document(), &Document::stateChanged, this, ifCurrent(&GridTabs::changed));
    connect(&fresh->document(), &GridDocument::opened, this, ifCurrent(&GridTabs::changed));
    connect(&fresh->session(), &GridSession::changed, this, ifCurrent(&GridTabs::changed));
    connect(&fresh->input(), &GridInput::changed, this, ifCurrent(&GridTabs::changed));
    connect(&fresh->view(), &GridView::viewChanged, this, ifCurrent(&GridTabs::viewChanged));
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

GridPage& GridTabs::open(const FilePath& path)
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

void GridTabs::reopen(const FilePath& path)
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

void GridTabs::onceOpened(GridPage& page, std::function<void()> then)
{
    const auto unlessClosed = [alive = QPointer(&page), then = std::move(then)] {
        if (alive)
            then();
    };
    connect(&page.document(), &GridDocument::opened, this, unlessClosed,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

GridPage& GridTabs::create(const QString& name, GridDocument::Opener make, SaveState saveState)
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

GridPage& GridTabs::openClip(const Clip& clip)
{
    return create(
        tr("pasted"), [clip](const Control& control) { return clip.asNewGrid(control); }, SaveState::Modified);
}

GridPage& GridTabs::openExample(const QString& name)
{
    const auto contentOf = [&name](const char* ending) {
        QFile file(":/examples/" + name + ending);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return create(
        name,
        [bytes = contentOf(".txt"), setup = readSetupFile(contentOf(".json"))](const Control& control) {
            Expected<OpenedGrid, QString> grid = openGridBytes(bytes, setup ? *setup : Setup(), control);
            if (grid)
                grid->needsSetup = bool(setup);
            return grid;
        },
        SaveState::Unmodified);
}

void GridTabs::openWelcomeExample()
{
    m_welcome = &openExample("maze");
}

void GridTabs::discard(GridPage& page)
{
    removeTab(indexOf(&page));
    page.document().disconnect(this);
    delete &page;
    update();
}

void GridTabs::updateTabLabel(GridPage& page)
{
    const Document& document = page.document();
    const int index = indexOf(&page);
    constexpr int longestTitle = 260;
    const QString text =
        fontMetrics().elidedText(document.title(), Qt::ElideMiddle, longestTitle).replace(u'&', QStringLiteral("&&")) +
        (document.isModified() ? "*" : "");
    if (tabText(index) != text)
        setTabText(index, text);
    const QString path = document.path().text();
    setTabToolTip(index, path.isEmpty() ? QString() : "<p style='white-space:pre'>" + path.toHtmlEscaped());
    page.view().setAccessibleName(tr("Grid %1").arg(document.title()));
}

void GridTabs::paintEvent(QPaintEvent* event)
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

void GridTabs::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        for (GridPage* each : pages())
            updateTabLabel(*each);
        emit changed();
    }
    QTabWidget::changeEvent(event);
}

} // namespace gridwright
