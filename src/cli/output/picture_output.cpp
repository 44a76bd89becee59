#include "cli/output/picture_output.h"

#include "cli/output/progress.h"
#include "io/formats/picture/picture.h"
#include "io/messages/picture_messages.h"

namespace gridwright {

Option onOriginalOption()
{
    return {"on-original", {}, "Draw the answer on the picture that was read; OUTPUT ends in .png or .jpg"};
}

void addPictureFacts(const Reading& reading, const Outcome& outcome, Verdict& verdict, Report& report)
{
    const Picture* const picture = reading.source.picture.get();
    const Solution* const solution = outcome.solution();
    if (!picture || !solution)
        return;
    const auto pixelOf = [picture](Position at) {
        const QPoint pixel = picture->pixelOf(at).toPoint();
        return QJsonArray{std::clamp(pixel.x(), 0, picture->size.width() - 1),
                          std::clamp(pixel.y(), 0, picture->size.height() - 1)};
    };
    const bool isFound = solution->found();
    const std::vector<QPointF> line =
        isFound ? lineOf(solution->route, reading.board, *picture) : std::vector<QPointF>();
    const double length = lengthOf(line, *picture);
    report.json["picture"] = QJsonObject{{"start", pixelOf(reading.board.ends.start.cells.front())},
                                         {"end", pixelOf(solution->end)},
                                         {"length", isFound ? qRound(length) : QJsonValue()}};
    if (const std::optional<MapRoute> route = measureOnMap(line, reading.board, *picture)) {
        const auto jsonOfMetres = [isFound](double metres) {
            return isFound ? std::round(metres * 1e6) / 1e6 : QJsonValue();
        };
        report.json["metres"] = jsonOfMetres(route->metres);
        report.json["unexplored_metres"] = jsonOfMetres(route->unexplored);
        if (isFound)
            verdict.details = describeMapRoute(*route) + verdict.details;
    }
    if (const QString text = isFound ? describeLength(length, *picture) : QString(); !text.isEmpty())
        verdict.details.prepend(text);
}

} // namespace gridwright
