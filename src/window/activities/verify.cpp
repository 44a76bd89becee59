#include "window/activities/verify.h"

#include "io/messages/grading_messages.h"
#include "render/scene/lessons.h"

namespace gridwright {

namespace {

const FilePath& pathOfAnswer(const GradedAnswer& answer)
{
    return answer.file.path;
}

} // namespace

QVariant GradeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const GradedAnswer& answer = value().answers[index.row()];
    if (role == signRole && index.column() == VerdictColumn)
        return iconNameOf(answer.judgement);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case FileColumn: return answer.file.path.relativeTo(value().folder).text();
    case VerdictColumn: return verdictTitle(answer.judgement);
    default: break;
    }
    const Counting counting(value().grader->puzzle().board);
    QString reason = explain(answer, Audience::Window, counting);
    if (counting.countsRooms() && answer.judgement.fault == Judgement::Fault::OtherLength)
        reason += u' ' + tr("That length counts the passages between the rooms too.");
    return reason;
}

bool GradeModel::hasSameRows(const Grading& one, const Grading& other) const
{
    return std::ranges::equal(one.answers, other.answers, {}, pathOfAnswer, pathOfAnswer);
}

VerifyActivity::VerifyActivity(GridDocument& document) : LiveActivity(document)
{
    connect(&m_watch, &FolderWatch::changed, this, [this] { runAgain(); });
    connect(&document, &GridDocument::boardChanged, this, &VerifyActivity::dismiss);
    connect(this, &Activity::changed, this, &VerifyActivity::updateModel);
    connect(this, &Activity::finished, this, [this] {
        const std::shared_ptr<const Grading> all = value();
        m_watch.watch(all->folder, all->stamps);
        const auto chosen = std::ranges::find(all->answers, m_chosen, pathOfAnswer);
        if (chosen != all->answers.end())
            showAnswer(static_cast<int>(chosen - all->answers.begin()));
        else
            dismiss();
    });
}

void VerifyActivity::run(const Job& job, const FilePath& folder, const QString& only, const AnswerRules& rules)
{
    dismiss();
    m_watch.stop();
    start([&job, folder, only, rules, puzzlePath = document().path()](const Puzzle& puzzle, const Control& control) {
        Grading grading{&job, folder, stampsUnder(folder), Grader::of(job, puzzle, rules, control)};
        const auto files = answerFiles({folder}, {puzzle.board.grid.size(), puzzlePath, only}, control);
        if (!files)
            grading.badZip = files.error();
        else if (grading.grader)
            grading.answers = grading.grader->gradeAll(*files, control);
        return grading;
    });
}

void VerifyActivity::updateModel()
{
    m_model.setValue(value());
    if (isOn())
        return;
    m_watch.stop();
    dismiss();
}

void VerifyActivity::showAnswer(int row)
{
    const std::shared_ptr<const Grading> all = value();
    if (!all || row < 0 || row >= std::ssize(all->answers))
        return;
    m_chosen = all->answers[row].file.path;
    if (!isFresh())
        return;
    m_answerReader.start(
        [all, row, rules = document().rules()](const Control& control) {
            return overlayOf(all->grader->review(all->answers[row].file, control), rules);
        },
        [this](Overlay answer) {
            const std::optional<Position> fault =
                answer.pins.empty() ? std::nullopt : std::optional(answer.pins.front());
            m_answer = std::move(answer);
            emit changed();
            emit answerShown(fault);
        });
}

void VerifyActivity::drawOver(Overlay& overlay) const
{
    if (m_answer && value())
        overlay = *m_answer;
}

bool VerifyActivity::dismiss()
{
    m_chosen = {};
    m_answerReader.cancel();
    if (!m_answer)
        return false;
    m_answer.reset();
    emit changed();
    return true;
}

} // namespace gridwright
