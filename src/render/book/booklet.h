#pragma once

#include "io/messages/audience.h"
#include "render/export/page.h"
#include "render/silhouette.h"

#include <QPageLayout>

namespace gridwright {

struct BookletOptions {
    /// Larger mazes are not legible on paper.
    static constexpr int longestSide = 301;

    /// If it has no difficulty, the mazes go from easy to hard. They use consecutive seeds, starting with its own.
    Recipe recipe;
    /// The sizes of the first and the last maze. If not set, the mazes grow, and have the proportions of their slots on
    /// the page.
    std::optional<std::pair<GridSize, GridSize>> sizes;
    int count = 12;
    int perPage = 1; ///< 1, 2, 4 or 6.
    QPageSize paper{QPageSize::A4};
    QString title;
    PrintStyle style;

    int answersPerPage() const { return perPage <= 2 ? 4 : 6; }
    int puzzlePages() const { return (count + perPage - 1) / perPage; }
    int pageCount() const { return 1 + puzzlePages() + (count + answersPerPage() - 1) / answersPerPage(); }
};

/// Returns Letter or A4, depending on the country of the paper locale (LC_PAPER).
QPageSize usualPaper();

/// A cover, different mazes in order of difficulty, and their answers. It needs a QGuiApplication, for its fonts.
class Booklet {
public:
    /// The error is a translated message for the user.
    static Expected<Booklet, QString> make(const BookletOptions& options, Audience audience,
                                           const Control& control = {});

    const std::vector<Page>& answers() const { return m_answers; }
    const QPageLayout& layout() const { return m_layout; }
    /// `page` counts from 0, which is the cover. `sheet` lies within the margins.
    void draw(QPainter& painter, const QRectF& sheet, int page) const;
    /// Returns an empty array if it was cancelled.
    QByteArray pdf(const Control& control = {}) const;

private:
    explicit Booklet(BookletOptions options) : m_options(std::move(options)) {}

    void drawCover(QPainter& painter, const QRectF& sheet) const;

    BookletOptions m_options;
    QPageLayout m_layout;
    std::vector<Page> m_answers;
};

} // namespace gridwright
