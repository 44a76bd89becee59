#include "window/ui/panels/answer_panel.h"

#include "io/messages/grading_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_words.h"
#include "ui_answer_panel.h"
#include "window/activities/report_table.h"
#include "window/document/grid/grid_words.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/look/icons.h"

#include <QAction>

namespace gridwright {

AnswerPanel::AnswerPanel(DocumentTabs& tabs, QAction& checkSearch)
    : Panel(tabs), m_ui(std::make_unique<Ui::AnswerPanel>())
{
    m_ui->setupUi(this);
    setMainControl(m_ui->printed);
    QFont bold = m_ui->verdict->font();
    bold.setBold(true);
    m_ui->verdict->setFont(bold);
    for (const Job& job : jobTable())
        m_ui->job->addItem(wordsOf(job).title);
    connect(m_ui->job, &QComboBox::activated, this, [this](int index) {
        page()->session().chooseJob(jobTable()[index]);
        check();
    });
    connect(m_ui->printed, &PasteBox::contentChanged, this, &AnswerPanel::check);
    connect(m_ui->open, &QPushButton::clicked, this,
            [this] { m_ui->printed->chooseFile(usualFolder(page()->document().path())); });
    connect(m_ui->findStep, &QPushButton::clicked, this, [this, &checkSearch] {
        checkSearch.setData(m_ui->printed->content());
        checkSearch.trigger();
    });
    m_ui->findStep->hide();
    connect(m_ui->again, &QPushButton::clicked, this, [this] {
        if (!m_ui->printed->reload())
            check();
    });
}

AnswerPanel::~AnswerPanel() = default;

void AnswerPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->job->count(); ++index)
        m_ui->job->setItemText(index, wordsOf(jobTable()[index]).title);
}

void AnswerPanel::check()
{
    if (const QByteArray printed = m_ui->printed->content(); page() && !printed.isEmpty())
        page()->session().checkAnswer({{}, printed});
    else if (page())
        page()->session().answer().clear();
}

void AnswerPanel::refresh()
{
    const std::shared_ptr<const CheckedAnswer> checked = page() ? page()->session().answer().value() : nullptr;
    m_ui->open->setEnabled(page());
    m_ui->job->setEnabled(page());
    m_ui->again->setEnabled(page() && !m_ui->printed->document()->isEmpty());
    if (!checked && page() && page()->session().answer().isRunning())
        return;
    const Job* job = page() ? &page()->session().currentJob() : &jobTable().front();
    if (checked)
        job = checked->job;
    m_ui->job->setCurrentIndex(static_cast<int>(job - jobTable().data()));
    QString verdict;
    QStringList reason;
    if (checked && checked->answer) {
        const Judgement& judgement = checked->answer->judgement;
        verdict = judgement.isHeld() ? tr("%1, but not for sure").arg(verdictTitle(judgement.verdict))
                                     : verdictTitle(judgement.verdict);
        reason << describe(judgement.form) << explain(*checked->answer, Audience::Window, Counting(page()->board()));
        if (!checked->overlay.annotations.empty() && judgement.verdict != Judgement::Verdict::Correct)
            reason << tr("The dotted line is a best route.");
        m_ui->sign->setPixmap(iconNamed(iconNameOf(judgement)).pixmap(signIconSize, devicePixelRatio()));
    } else if (checked) {
        reason << describe(checked->answer.error(), page()->document());
    }
    m_ui->sign->setVisible(!verdict.isEmpty());
    m_ui->findStep->setVisible(checked && checked->answer && job->hasAlgorithms &&
                               checked->answer->judgement.form != Judgement::Form::None &&
                               checked->answer->judgement.verdict != Judgement::Verdict::Correct);
    showText(*m_ui->reason, reason.join(u' ').simplified());
    if (showText(*m_ui->verdict, verdict) && checked)
        announce(m_ui->verdict);
}

} // namespace gridwright
