#include "render/export/feedback.h"

#include "io/messages/class_messages.h"
#include "io/messages/job_text.h"
#include "render/export/page.h"
#include "render/scene/lessons.h"
#include "render/scene/scene.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSet>

namespace gridwright {

namespace {

/// Takes the text's height off the top of the area.
void writeAtTop(QPainter& painter, QRectF& area, const QString& text, double points, bool isBold = false)
{
    QFont font = painter.font();
    font.setPointSizeF(points);
    font.setBold(isBold);
    painter.setFont(font);
    QRectF taken;
    painter.drawText(area, Qt::TextWordWrap, text, &taken);
    area.setTop(taken.bottom() + painter.fontMetrics().height() / 3.0);
}

void drawMaze(QPainter& painter, QRectF area, const Grader& grader, const MazeGrade& grade, bool isSolving, int number,
              const Control& control)
{
    const std::optional<GradedAnswer>& answer = grade.answer;
    const Review review = grader.review(answer ? answer->file : AnswerFile{{}, QByteArray()}, control);
    writeAtTop(painter, area, JobText::tr("Maze %1: %2").arg(QString::number(number), gradeTitle(grade)), 12, true);
    // The full point from the teacher overrules the program's reasons.
    QString reason = answer ? answer->file.path.name().text() : JobText::tr("No file was found for this maze.");
    if (answer && !(grade.isDecided() && grade.points() == 1))
        reason += ": " + describe(answer->judgement.form) + u' ' + explain(grade, Audience::Window);
    writeAtTop(painter, area, reason.simplified(), 9);
    if (!grade.mark.comment.isEmpty())
        writeAtTop(painter, area, JobText::tr("Comment: %1").arg(grade.mark.comment.simplified()), 10, true);

    const Puzzle& puzzle = grader.puzzle();
    const Overlay theirs = overlayOf(Review{review.answer, {{}, review.best.parting}}, puzzle.rules);
    const bool hasPath = review.best.route.steps() > 0;
    const Overlay best =
        overlayOf(Highlights{.route = hasPath ? std::optional(review.best.route) : std::nullopt}, puzzle.rules);
    area.setWidth(area.width() * 0.485);
    drawPage(painter, area,
             {.title = JobText::tr("Your answer"), .board = puzzle.board, .overlay = theirs, .isInColour = true});
    QString title = isSolving ? JobText::tr("A best route") : JobText::tr("The right result");
    if (!grader.hasPath())
        title = JobText::tr("No path");
    drawPage(painter, area.translated(area.width() * 1.06, 0),
             {.title = title, .board = grader.expected(), .overlay = best, .isInColour = true});
}

Expected<QByteArray, ClassError> feedbackFor(const ClassGrades& grades, int student, const QPageSize& paper,
                                             const Control& control)
{
    // The share is the same in a gradebook whose points are scaled.
    const double points = grades.students[student].points();
    const QString title = JobText::tr("%1: %2 of %3 points")
                              .arg(studentTitle(grades.assignment.students[student]), pointsText(points),
                                   QString::number(grades.assignment.mazes)) +
                          " (" + QString::number(qRound(100 * points / grades.assignment.mazes)) + "%)";
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Gridwright"));
    pdf.setTitle(title);
    pdf.setPageLayout({paper, QPageLayout::Portrait, {16, 16, 16, 16}, QPageLayout::Millimeter});
    requireMemoryForShapes();
    QPainter painter(&pdf);
    constexpr int mazesAPage = 3;
    QRectF sheet;
    for (int maze = 0; maze < grades.assignment.mazes; ++maze) {
        const auto grader = grades.graderOf({student, maze}, control);
        if (!grader)
            return grader.error();
        if (maze % mazesAPage == 0) {
            if (maze > 0)
                pdf.newPage();
            sheet = QRectF(0, 0, pdf.width(), pdf.height());
            writeAtTop(painter, sheet, title, 15, true);
            writeAtTop(painter, sheet,
                       JobText::tr("A cell is (row, column), from (0, 0) at the top left. Rings show where a route "
                                   "goes astray or fails."),
                       9);
        }
        const double height = sheet.height() / mazesAPage;
        drawMaze(painter, {0, sheet.top() + height * (maze % mazesAPage + 0.04), sheet.width(), height * 0.96}, *grader,
                 grades.at({student, maze}), grades.assignment.exercise.isSolving(), maze + 1, {control.stop});
    }
    painter.end();
    return buffer.data();
}

} // namespace

std::optional<ClassError> writeFeedback(const FilePath& target, const ClassGrades& grades, const QPageSize& paper,
                                        const Control& control)
{
    const Assignment& assignment = grades.assignment;
    const bool isZip = target.extension() == u".zip";
    std::vector<ArchiveEntry> entries;
    QSet<QString> names;
    for (int index = 0; index < std::ssize(grades.students); ++index) {
        if (!control.proceed(index / static_cast<double>(grades.students.size())))
            return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
        const auto pdf = feedbackFor(grades, index, paper, control);
        if (!pdf)
            return pdf.error();
        const Student& student = assignment.students[index];
        const QString plainName = student.fileName() + ".pdf";
        if (isZip) {
            const bool isListed = assignment.roster && assignment.rosterIndexes[index];
            const QString name = feedbackNameOf(student, grades.students[index].submitted,
                                                isListed ? assignment.roster->sheet.system : CourseSystem::Other);
            entries.push_back({names.contains(name) ? plainName : name, *pdf});
            names << name;
        } else if (const auto error = writeIntoFolder(target / plainName, *pdf)) {
            return ClassError{*error};
        }
    }
    return isZip ? writeZip(target, entries) : std::nullopt;
}

} // namespace gridwright
