#include "window/ui/panels/result_panel.h"

#include "core/search/algorithm.h"
#include "ui_main_window.h"
#include "ui_result_panel.h"
#include "window/document/settings.h"
#include "window/ui/icons.h"

namespace gridwright {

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
    connect(m_ui->algorithm, &QComboBox::activated, this, &ResultPanel::chooseAlgorithm);
    keepWheelForScrolling();
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::restyle()
{
    m_ui->retranslateUi(this);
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

void ResultPanel::refresh()
{
    GridSession* const session = page() ? &page()->session() : nullptr;
    const Job* const job = session ? session->result().job() : nullptr;
    const Outcome* const outcome = session ? session->result().outcome() : nullptr;
    const std::optional<Verdict> verdict = session ? session->result().verdict() : std::nullopt;
    const Verdict shown = verdict.value_or(
        job       ? Verdict{tr("Working…")}
        : session ? Verdict{{}, {tr("Click Solve, Join Hashes or Flood. Then draw, and the result follows.")}}
                  : Verdict{});

    const bool isYes = outcome && outcome->isYes();
    m_ui->sign->setVisible(verdict && (outcome || !session->result().isRunning()));
    const char* const sign = !outcome || session->result().isInDoubt() ? "warning" : isYes ? "success" : "error";
    m_ui->sign->setPixmap(iconNamed(sign).pixmap(QSize(20, 20), devicePixelRatio()));
    showText(*m_ui->details, shown.details.join(u' '));
    if (showText(*m_ui->headline, shown.headline) && verdict)
        announce(m_ui->headline);
    m_ui->openWay->setVisible(m_ui->openWay->defaultAction()->isEnabled());
    for (QToolButton* button : {m_ui->watch, m_ui->heat, m_ui->apply})
        button->setVisible(outcome && button->defaultAction()->isEnabled());

    const std::string algorithm = session ? session->algorithm() : std::string(usualAlgorithm);
    m_ui->options->setVisible(job ? job->hasAlgorithms : algorithm != usualAlgorithm);
    m_ui->algorithm->setCurrentIndex(m_ui->algorithm->findData(QString::fromStdString(algorithm)));
    showText(*m_ui->summary, algorithm != usualAlgorithm ? algorithmSummary(algorithm) : QString());
}

} // namespace gridwright
