#include "render/scene/result_characters.h"

#include "render/scene/stamps.h"

#include <QPainter>

namespace gridwright {

namespace {

class ResultCharacters : public Annotation {
public:
    ResultCharacters(Board solved, Board withResult) : m_solved(std::move(solved)), m_withResult(std::move(withResult))
    {
    }

    void draw(QPainter& painter, const Scene& scene, Area visible) const override
    {
        if (!scene.showsCharacters() || scene.board.grid.size() != m_solved.grid.size())
            return;
        constexpr unsigned tintWeight = 70;
        const QRgb hue = scene.overlay.route ? scene.theme.route : tintColour(Meaning::Flooded);
        const QColor background(mixed(scene.theme.floor, hue, tintWeight));
        const bool isDark = qGray(background.rgb()) < 128;
        StampCache stamps;
        const Stamper stamper(painter, scene, &stamps);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (Position at{visible.top, 0}; at.row < visible.bottom; ++at.row) {
            for (at.column = visible.left; at.column < visible.right; ++at.column) {
                const Cell before = m_solved.grid.at(at);
                if (m_withResult.grid.at(at) == before || scene.board.grid.at(at) != before)
                    continue;
                // An earlier route that the result clears becomes plain floor.
                const bool isCleared = m_withResult.grid.at(at) == m_solved.legend.preferred(Role::Floor);
                painter.fillRect(scene.layout.rectOf(at), isCleared ? QColor(scene.theme.floor) : background);
                stamper.stampFace(at, {.label = QString::fromStdString(m_withResult.textAt(at)), .isDark = isDark});
            }
        }
    }

private:
    Board m_solved;
    Board m_withResult;
};

} // namespace

std::shared_ptr<const Annotation> resultCharactersAnnotation(Board solved, Board withResult)
{
    return std::make_shared<ResultCharacters>(std::move(solved), std::move(withResult));
}

} // namespace gridwright
