#include "window/ui/panels/result_panel.h"

#include "core/analysis/jobs/solving.h"
#include "core/search/algorithm.h"
#include "ui_main_window.h"
#include "ui_result_panel.h"
#include "window/document/settings.h"
#include "window/ui/icons.h"

namespace gridwright {

namespace {

/// The entries of the list "Routes".
enum class RoutesWanted { One, CountBest, ListCheapest };

} // namespace

std::string rememberedAlgorithm()
{
    const std::string name = Settings().value("solve/algorithm").toString().toStdString();
    return findAlgorithm(name) ? name : std::string(usualAlgorithm);
}

ResultPanel::ResultPanel(GridTabs& tabs, const Ui::MainWindow& window)
    : Panel(tabs), m_ui(std::make_unique<Ui::ResultPanel>())
{
    m_ui->setupUi(this);
    QFont large = m_ui->headline->font();
    constexpr double headlineFontScale = 1.15;
    large.setPointSizeF(QFontInfo(large).pointSizeF() * headlineFontScale);
    m_ui->headline->setFont(large);
    m_ui->openWay->setDefaultAction(window.actionOpenWay);
    m_ui->watch->setDefaultAction(window.actionWatch);
    m_ui->heat->setDefaultAction(window.actionHeat);
    m_ui->apply->setDefaultAction(window.actionApply);
    // A long text is shortened, so that it does not push the panel past its dock's edge.
    for (QToolButton* button : {m_ui->watch, m_ui->heat, m_ui->apply})
        button->setMinimumWidth(button->iconSize().width() * 3);
    for (const std::string& name : algorithmNames())
        m_ui->algorithm->addItem(algorithmTitle(name), QString::fromStdString(name));
    connect(m_ui->algorithm, &QComboBox::activated, this, &ResultPanel::chooseAlgorithm);
    connect(m_ui->routes, &QComboBox::activated, this, &ResultPanel::askQuestions);
    connect(m_ui->mostRoutes, &QSpinBox::valueChanged, this, &ResultPanel::askQuestions);
    connect(m_ui->hasRange, &QCheckBox::clicked, this, &ResultPanel::askQuestions);
    connect(m_ui->range, &QDoubleSpinBox::valueChanged, this, &ResultPanel::askQuestions);
    connect(m_ui->previousRoute, &QToolButton::clicked, this, [this] { stepThroughRoutes(-1); });
    connect(m_ui->nextRoute, &QToolButton::clicked, this, [this] { stepThroughRoutes(1); });
    keepWheelForScrolling();
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::restyle()
{
    m_ui->retranslateUi(this);
    m_shownQuestions.reset();
    for (int index = 0; index < m_ui->algorithm->count(); ++index)
        m_ui->algorithm->setItemText(index, algorithmTitle(m_ui->algorithm->itemData(index).toString().toStdString()));
}

void ResultPanel::chooseAlgorithm()
{
    const QString algorithm = m_ui->algorithm->currentData().toString();

    Settings().store("solve/algorithm", algorithm);

    if (page())
        page()->session().setAlgorithm(algorithm.toStdString());
}

void ResultPanel::askQuestions()
{
    if (!page())
        return;
    const auto wanted = static_cast<RoutesWanted>(m_ui->routes->currentIndex());
    page()->session().setQuestions(
        {.countsBestRoutes = wanted == RoutesWanted::CountBest,
         .listsBestRoutes = wanted == RoutesWanted::CountBest,
         .mostRoutes = wanted == RoutesWanted::ListCheapest ? m_ui->mostRoutes->value() : 0,
         .within = m_ui->hasRange->isChecked() ? std::optional(m_ui->range->value()) : std::nullopt});
}

void ResultPanel::stepThroughRoutes(int step)
{
    ResultActivity* const result = page() ? &page()->session().result() : nullptr;
    const std::size_t routes = result && result->outcome() ? result->outcome()->routes().size() : 0;
    if (routes > 0)
        result->showRoute((result->shownRoute() + routes + step) % routes);
}

void ResultPanel::showQuestions(const Questions& questions, const Job* job)
{
    // These stay in sight after Cancel, or else a question that takes too long could not be taken back.
    const bool asksForRoutes = questions.countsBestRoutes || questions.mostRoutes > 0;
    m_ui->routeOptions->setVisible(job ? job->hasAlgorithms : asksForRoutes);
    m_ui->rangeOptions->setVisible(job ? job == findJob("flood") : questions.within.has_value());
    if (m_shownQuestions == questions)
        return;
    m_shownQuestions = questions;
    const QSignalBlocker quietNumber(m_ui->mostRoutes);
    const QSignalBlocker quietRange(m_ui->range);
    RoutesWanted wanted = questions.countsBestRoutes ? RoutesWanted::CountBest : RoutesWanted::One;
    if (questions.mostRoutes > 0) {
        wanted = RoutesWanted::ListCheapest;
        m_ui->mostRoutes->setValue(questions.mostRoutes);
    }
    m_ui->routes->setCurrentIndex(static_cast<int>(wanted));
    m_ui->mostRoutes->setVisible(wanted == RoutesWanted::ListCheapest);
    m_ui->hasRange->setChecked(questions.within.has_value());
    m_ui->range->setEnabled(questions.within.has_value());
    m_ui->range->setValue(questions.within.value_or(m_ui->range->value()));
}

void ResultPanel::showStepper(const ResultActivity* result)
{
    const auto* const solving = result ? dynamic_cast<const Solving*>(result->outcome()) : nullptr;
    const std::size_t routes = solving ? solving->routes().size() : 0;
    m_ui->stepper->setVisible(routes > 1);
    if (routes <= 1)
        return;
    const std::size_t shown = std::min(result->shownRoute(), routes - 1);
    QString text = tr("Route %1 of %2").arg(shown + 1).arg(routes);
    if (solving->listed)
        text = tr("Route %1 of %2, cost %3").arg(shown + 1).arg(routes).arg(costText(solving->listed->costs[shown]));
    else if (solving->counted->count.exact() != static_cast<std::int64_t>(routes))
        text = tr("Route %1 of the first %2").arg(shown + 1).arg(routes);
    if (showText(*m_ui->routeNumber, text))
        announce(m_ui->routeNumber);
}

void ResultPanel::refresh()
{
    GridSession* const session = page() ? &page()->session() : nullptr;
    const Job* const job = session ? session->result().job() : nullptr;
    const Outcome* const outcome = session ? session->result().outcome() : nullptr;
    const std::optional<Verdict> verdict = session ? session->result().verdict() : std::nullopt;
    Verdict shown;
    if (verdict)
        shown = *verdict;
    else if (job)
        shown.headline = tr("Working…");
    else if (session)
        shown.details << tr("Click Solve, Join Hashes or Flood. Then draw, and the result follows.");

    m_ui->sign->setVisible(verdict && (outcome || !session->result().isRunning()));
    const char* sign = "warning";
    if (outcome && !session->result().isInDoubt())
        sign = outcome->isYes() ? "success" : "error";
    m_ui->sign->setPixmap(iconNamed(sign).pixmap(signIconSize, devicePixelRatio()));
    showText(*m_ui->details, shown.details.join(u' '));
    if (showText(*m_ui->headline, shown.headline) && verdict)
        announce(m_ui->headline);
    m_ui->openWay->setVisible(m_ui->openWay->defaultAction()->isEnabled());
    for (QToolButton* button : {m_ui->watch, m_ui->heat, m_ui->apply})
        button->setVisible(outcome && button->defaultAction()->isEnabled());

    showStepper(session ? &session->result() : nullptr);
    showQuestions(session ? session->method().questions : Questions(), job);

    const std::string algorithm = session ? session->algorithm() : std::string(usualAlgorithm);
    m_ui->options->setVisible(job ? job->hasAlgorithms : algorithm != usualAlgorithm);
    m_ui->algorithm->setCurrentIndex(m_ui->algorithm->findData(QString::fromStdString(algorithm)));
    showText(*m_ui->summary, algorithm != usualAlgorithm ? algorithmSummary(algorithm) : QString());
}

} // namespace gridwright
