#include "window/ui/panels/map_panel.h"

#include "core/grid/grid_limits.h"
#include "io/formats/picture/map_values.h"
#include "ui_map_panel.h"
#include "window/document/grid/map_edits.h"
#include "window/document/grid/setup_edits.h"

#include <QAction>
#include <QLocale>

#include <cmath>

namespace gridwright {

namespace {

/// The numbers are written as in ROS, with a decimal point in every language.
QString coordinatesText(std::initializer_list<double> numbers, double precision)
{
    QStringList texts;
    for (const double number : numbers) {
        const double rounded = std::round(number * precision) / precision;
        texts << QString::number(rounded == 0 ? 0 : rounded, 'f', QLocale::FloatingPointShortest);
    }
    return texts.join(", ");
}

QString positionTextOf(const EndSet& set, const Board& board)
{
    constexpr double millimetres = 1e3;
    const std::optional<MapScale>& scale = board.placement.scale();
    if (!scale || set.cells.empty())
        return {};
    const Point world = scale->worldOf(set.cells.front(), board.grid.size());
    return coordinatesText({world.x, world.y}, millimetres);
}

bool lacksOrigin(const GridDocument& document)
{
    const Picture* const picture = document.source().picture.get();
    return picture && picture->robotMap && !picture->hasYaml() && !picture->robotMap->hasOrigin &&
           document.board().placement.scale().value_or(MapScale()).origin == Point();
}

void showAmount(QDoubleSpinBox& box, double amount)
{
    // Setting the same value again would wipe out what the user is typing.
    if (const QSignalBlocker blocker(box); std::abs(box.value() - amount) > std::pow(10, -box.decimals()) / 2)
        box.setValue(amount);
}

} // namespace

MapPanel::MapPanel(DocumentTabs& tabs, QAction& removeSpecks) : Panel(tabs), m_ui(std::make_unique<Ui::MapPanel>())
{
    m_ui->setupUi(this);
    keepWheelForScrolling();
    setMainControl(m_ui->start);
    m_ui->problem->hide();
    m_ui->resolution->setMaximum(mostMapMetres);
    for (const auto& [field, role] : {std::pair(m_ui->start, Role::Start), {m_ui->end, Role::End}}) {
        connectField(field, [role = role](GridDocument& document, const QString& text) -> std::optional<QString> {
            if (const std::optional<Point> world = worldPointOf(text))
                return placeEndInMetres(document, role, *world);
            return tr("Type x and y in metres, such as 1.5, -2.");
        });
    }
    connectField(m_ui->origin, [](GridDocument& document, const QString& text) -> std::optional<QString> {
        const std::optional<MapScale> scale =
            withOrigin(document.board().placement.scale().value_or(MapScale{usualMapMetres}), text);
        if (!scale)
            return tr("Type x and y in metres, and the yaw if there is one, such as -10, -10, 0.");
        setMapScale(document, *scale);
        return std::nullopt;
    });
    connectAmounts();
    connect(m_ui->removeSpecks, &QPushButton::clicked, &removeSpecks, &QAction::trigger);
}

MapPanel::~MapPanel() = default;

bool MapPanel::suits(GridPage* page)
{
    return page && !page->board().placement.isEmpty();
}

void MapPanel::connectField(QLineEdit* field, const TextUse& use)
{
    connect(field, &QLineEdit::editingFinished, this, [this, field, use] {
        // The focus may have left because another map came to the front.
        if (!field->isModified() || page() != m_shownPage || !suits(page()))
            return;
        field->setModified(false);
        const std::optional<QString> problem =
            field->text().isEmpty() ? std::nullopt : use(page()->document(), field->text());
        showText(*m_ui->problem, problem.value_or(QString()));
        // Text that cannot be used stays, so that the user can correct it.
        if (!problem)
            m_shownTexts.remove(field);
        refresh();
    });
}

void MapPanel::connectAmounts()
{
    connect(m_ui->robotRadius, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
        if (page() != m_shownPage || !suits(page()))
            return;
        Rules rules = page()->document().rules();
        rules.radius =
            std::min<double>(page()->board().placement.scale().value_or(MapScale{1}).cellsIn(metres), limits::gridSide);
        setRules(page()->document(), rules);
    });
    connect(m_ui->resolution, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
        if (page() == m_shownPage && suits(page()) && metres >= leastMapMetres) {
            MapScale scale = page()->board().placement.scale().value_or(MapScale());
            scale.metres = metres;
            setMapScale(page()->document(), scale);
        }
        refresh();
    });
}

void MapPanel::restyle()
{
    m_ui->retranslateUi(this);
    m_ui->problem->hide();
}

void MapPanel::showInField(QLineEdit* field, const QString& text)
{
    const bool isShown = m_shownTexts.contains(field) && m_shownTexts[field] == text;
    if (isShown || field->isModified())
        return;
    if (m_shownTexts.contains(field))
        showText(*m_ui->problem, {});
    m_shownTexts[field] = text;
    field->setText(text);
}

void MapPanel::refresh()
{
    setEnabled(suits(page()));
    if (!suits(page()) || page()->document().isEditing())
        return;
    if (std::exchange(m_shownPage, page()) != page()) {
        m_shownTexts.clear();
        showText(*m_ui->problem, {});
        for (QLineEdit* field : {m_ui->start, m_ui->end, m_ui->origin})
            field->setModified(false);
    }
    const Board& board = page()->board();
    const MapScale scale = board.placement.scale().value_or(MapScale());
    for (QWidget* field : std::initializer_list<QWidget*>{m_ui->start, m_ui->end, m_ui->robotRadius, m_ui->origin})
        field->setEnabled(scale.metres > 0);
    constexpr double micrometres = 1e6;
    showInField(m_ui->start, positionTextOf(board.ends.start, board));
    showInField(m_ui->end, positionTextOf(board.ends.end, board));
    showInField(m_ui->origin, coordinatesText({scale.origin.x, scale.origin.y, scale.yaw}, micrometres));
    m_ui->robotRadius->setSingleStep(scale.metres);
    showAmount(*m_ui->robotRadius, page()->document().rules().radius * scale.metres);
    showAmount(*m_ui->resolution, scale.metres);
    showText(*m_ui->hint,
             lacksOrigin(page()->document())
                 ? tr("The image alone does not say where the map lies. Open its YAML file, or type the origin.")
                 : QString());
    const std::optional<Verdict> verdict = page()->session().result().verdict();
    showText(*m_ui->verdict, verdict ? verdict->oneLine() : QString());
}

} // namespace gridwright
