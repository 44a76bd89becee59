#include "ui/panels/result_panel.h"

#include "ui/icons.h"
#include "ui/settings.h"
#include "ui_main_window.h"
#include "ui_result_panel.h"

namespace gridwright {

namespace {

/// `moves` counts as the list does: four, eight, eight that cut corners.
SolveOptions optionsOf(const QString& algorithm, int moves)
{
    return {algorithm.toStdString(), moves == 0 ? Moves::Four : Moves::Eight, moves == 2};
}

} // namespace

SolveOptions rememberedOptions()
{
    const Settings settings;
    SolveOptions options =
        optionsOf(settings.value("solve/algorithm").toString(), settings.value("solve/moves").toInt());
    const std::vector<std::string> names = algorithmNames();
    if (std::find(names.begin(), names.end(), options.algorithm) == names.end())
        options.algorithm = names.front();
    return options;
}

std::optional<Verdict> verdictOf(GridSession& session)
{
    const std::shared_ptr<const JobResult>& result = session.result().value();
    if (!result)
        return std::nullopt;
    if (result->outcome)
        return verdictOf(*result->outcome, session.document().board(), Audience::Window);
    return Verdict{ResultPanel::tr("Not possible yet"),
                   {describe(result->outcome.error(), session.document().source(), Audience::Window)}};
}

ResultPanel::ResultPanel(GridTabs& tabs, const Ui::MainWindow& window)
    : Panel(tabs), m_ui(std::make_unique<Ui::ResultPanel>())
{
    m_ui->setupUi(this);
    QFont large = m_ui->headline->font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.15);
    m_ui->headline->setFont(large);
    m_ui->openWay->setDefaultAction(window.actionOpenWay);
    m_ui->watch->setDefaultAction(window.actionWatch);
    m_ui->heat->setDefaultAction(window.actionHeat);
    m_ui->apply->setDefaultAction(window.actionApply);
    // Long words are shortened, rather than push the panel past its dock's edge.
    for (QToolButton* button : {m_ui->watch, m_ui->heat, m_ui->apply})
        button->setMinimumWidth(button->iconSize().width() * 3);
    for (const std::string& name : algorithmNames())
        m_ui->algorithm->addItem(algorithmTitle(name), QString::fromStdString(name));
    for (const QComboBox* list : {m_ui->algorithm, m_ui->moves})
        connect(list, &QComboBox::activated, this, &ResultPanel::chooseOptions);
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->algorithm->count(); ++index)
        m_ui->algorithm->setItemText(index, algorithmTitle(m_ui->algorithm->itemData(index).toString().toStdString()));
}

void ResultPanel::chooseOptions()
{
    const QString algorithm = m_ui->algorithm->currentData().toString();
    const int moves = m_ui->moves->currentIndex();
    Settings().store("solve/algorithm", algorithm);
    Settings().store("solve/moves", moves);
    if (page())
        page()->session().setOptions(optionsOf(algorithm, moves));
}

void ResultPanel::refresh()
{
    GridSession* const session = page() ? &page()->session() : nullptr;
    const std::optional<Job> job = session ? session->job() : std::nullopt;
    const Outcome* const outcome = session ? session->outcome() : nullptr;
    const std::optional<Verdict> verdict = session ? verdictOf(*session) : std::nullopt;
    const Verdict shown = verdict.value_or(
        job       ? Verdict{tr("Working…")}
        : session ? Verdict{{}, {tr("Click Solve, Join Hashes or Flood. Then draw, and the result follows.")}}
                  : Verdict{});

    const bool isYes = outcome && hasOutput(*outcome);
    m_ui->sign->setVisible(verdict.has_value());
    m_ui->sign->setPixmap(iconNamed(isYes     ? "success"
                                    : outcome ? "error"
                                              : "warning")
                              .pixmap(QSize(20, 20), devicePixelRatio()));
    showText(*m_ui->details, shown.details.join(u' '));
    if (showText(*m_ui->headline, shown.headline) && verdict)
        announce(m_ui->headline);
    m_ui->openWay->setVisible(m_ui->openWay->defaultAction()->isEnabled());
    for (QToolButton* button : {m_ui->watch, m_ui->heat, m_ui->apply})
        button->setVisible(outcome && button->defaultAction()->isEnabled());

    const SolveOptions options = session ? session->options() : SolveOptions();
    m_ui->options->setVisible(session && (job == Job::Solve || (!job && options != SolveOptions())));
    m_ui->algorithm->setCurrentIndex(m_ui->algorithm->findData(QString::fromStdString(options.algorithm)));
    m_ui->moves->setCurrentIndex(options.moves == Moves::Four ? 0 : options.cutCorners ? 2 : 1);
    showText(*m_ui->summary, m_ui->algorithm->currentIndex() > 0 ? algorithmSummary(options.algorithm) : QString());
}

} // namespace gridwright
