#include "modules/cli_graphics/outputs.h"

#include "cli/options/class_options.h"
#include "cli/output/grid_output.h"
#include "cli/output/progress.h"
#include "io/files/module.h"
#include "io/messages/class_messages.h"
#include "io/messages/job_messages.h"
#include "render/export/animation.h"
#include "render/export/drawing_file.h"
#include "render/export/feedback.h"
#include "render/export/on_original.h"
#include "render/export/picture.h"
#include "render/paper.h"
#include "render/scene/centred_route.h"

#include <QColor>
#include <QGuiApplication>

namespace gridwright {
namespace {

Animation animationOfSearch(const Invocation& invocation, const Puzzle& puzzle)
{
    return Animation::of(withProgress("Recording",
                                      [&](const Control& control) {
                                          return findJob("solve")->record(puzzle, methodOf(invocation), control);
                                      }),
                         puzzle.rules);
}

bool hasLabels(const Legend& legend)
{
    return legend.numbersAreCosts() || std::ranges::any_of(legend.symbols(), [](const Symbol& symbol) {
               return isRuleRole(symbol.role) || symbol.role == Role::Object;
           });
}

} // namespace

std::shared_ptr<void> loadFonts()
{
    static int count = 1;
    static std::string name = "gridwright-cli";
    static std::array<char*, 2> words{name.data()};
    chooseWindowlessPlatform();
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt's warnings about locales and runtime folders do not matter here, so only fatal errors are shown.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            tell(message);
    });
    return std::make_shared<QGuiApplication>(count, words.data());
}

bool isColour(const QString& name)
{
    return QColor(name).isValid();
}

PrintStyle printStyleOf(const Invocation& invocation)
{
    const auto choiceOf = [&invocation](const QString& name) {
        const QList<Option> options = styleOptions();
        return std::ranges::find(options, name, &Option::name)->choices.indexOf(invocation.value(name));
    };
    const auto colourOf = [&invocation](const char* name) {
        return invocation.has(name) ? std::optional(QColor(invocation.value(name)).rgb()) : std::nullopt;
    };
    const std::optional<Length> lineWidth = lengthOfText(invocation.value("line-width"));
    PrintStyle style{.lineWidth = lineWidth ? lineWidth->points() : invocation.value("line-width").toDouble(),
                     .wallColour = colourOf("wall-colour"),
                     .routeColour = colourOf("route-colour")};
    if (invocation.has("walls") && invocation.value("walls") != u"outline")
        style.walls = static_cast<WallStyle>(choiceOf("walls"));
    if (invocation.has("ends-as"))
        style.ends = static_cast<EndStyle>(choiceOf("ends-as"));
    return style;
}

ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, const Report& report,
                          Illustration shown)
{
    const Board& board = shown.puzzle.board;
    const bool isOnOriginal = invocation.has("on-original");
    const PictureKind kind = pictureKindOf(destination.path).value_or(PictureKind::Png);
    const PictureOptions options{.cellPixels = invocation.value("cell-size").toInt(),
                                 .guessedEnds = shown.guessedEnds,
                                 .style = printStyleOf(invocation),
                                 .width = lengthOfText(invocation.value("width")),
                                 .wallThickness = lengthOfText(invocation.value("line-width")),
                                 .isForCutting = invocation.value("walls") == u"outline"};
    const Overlay overlay = overlayOf(std::move(shown.highlights), shown.puzzle.rules);
    const std::shared_ptr<void> fonts = isDrawingKind(kind) && hasLabels(board.legend) ? loadFonts() : nullptr;
    Report told = report;
    const auto picture = withProgress("Drawing", [&](const Control& control) -> Expected<QByteArray, PictureError> {
        if (isOnOriginal)
            return answerOnOriginal(*shown.original, board, overlay, destination.path);
        const Overlay centred = withCentredRoute(overlay, board, shown.original);
        if (!isDrawingKind(kind))
            return pictureFile(kind, board, centred, options, control);
        const auto drawing = drawingFile(kind, board, centred, options);
        if (!drawing)
            return drawing.error();
        if (drawing->facts.piecesOfWall > 1)
            told.warnings << QStringLiteral("note: The walls are %1 separate pieces, so they need a base when cut.")
                                 .arg(drawing->facts.piecesOfWall);
        return drawing->bytes;
    });
    if (!picture)
        return fail(destination.path.text() + ": " + describe(picture.error(), Audience::CommandLine));
    const bool asksForThinWalls = options.style.walls == WallStyle::Thin || options.wallThickness;
    if (asksForThinWalls && !hasPosts(board) && !board.tiling.hasLatticePassages())
        told.warnings << "note: This grid has no lattice of posts, so its walls are drawn as blocks.";
    if (options.style.walls == WallStyle::Block && board.tiling.hasLatticePassages())
        told.warnings << "note: The walls of this maze are lines. --line-width makes them thicker.";
    return deliver(told, destination, [&](const ByteSink& sink) { return sink(*picture); });
}

Expected<QByteArray, QString> gifOfSearch(const Invocation& invocation, const Puzzle& puzzle)
{
    const std::shared_ptr<void> fonts = loadFonts();
    const Animation animation = animationOfSearch(invocation, puzzle);
    return withProgress("Drawing", [&](const Control& control) {
        return gifOf(puzzle.board, animation, invocation.value("cell-size").toInt(), control);
    });
}

Expected<QByteArray, QString> gifOfMaking(const Invocation& invocation, const Making& making)
{
    const std::shared_ptr<void> fonts = loadFonts();
    return withProgress("Drawing", [&](const Control& control) {
        return gifOf(making.maze, Animation::of(making.recording, {}), invocation.value("cell-size").toInt(), control);
    });
}

QString writeFramesOfSearch(const Invocation& invocation, const Puzzle& puzzle)
{
    const std::shared_ptr<void> fonts = loadFonts();
    const Animation animation = animationOfSearch(invocation, puzzle);
    return withProgress("Drawing", [&](const Control& control) {
        return writeFrames(invocation.pathOf("frames"), puzzle.board, animation, invocation.value("cell-size").toInt(),
                           control);
    });
}

QString writeClassFeedback(const FilePath& folder, const ClassGrades& grades)
{
    const std::shared_ptr<void> fonts = loadFonts();
    const auto error = withProgress("Writing feedback", [&](const Control& control) {
        return writeFeedback(folder, grades, usualPaper(), control);
    });
    return error ? describe(*error, Audience::CommandLine) : QString();
}

} // namespace gridwright
