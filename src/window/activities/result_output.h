#pragma once

#include "window/activities/result.h"

namespace gridwright {

/// The text of a result, or as much of it as the window can show at once.
struct OutputText {
    QString text;
    QString mark;             ///< This is the symbol that the result writes into the grid.
    std::optional<Area> part; ///< If it is set, the text has only these cells of a large grid.
    bool isCutShort = false;  ///< The text is only the beginning of a long list.
    QString failure;          ///< If it is not empty, this is the reason why there is no text.
};

/// Keeps the text that Save Output would write up to date with the result, and has the result's characters drawn on the
/// grid. It works in a worker, and only for what is wanted.
class ResultOutput : public QObject {
    Q_OBJECT

public:
    ResultOutput(GridDocument& document, ResultActivity& result);

    void setTextWanted(bool isWanted);
    void setCharactersWanted(bool areWanted);
    /// A result that is no route is always written as a grid.
    RouteForm form() const;
    void setForm(RouteForm form);
    /// Of a large grid, the text has the cells around the middle of this area.
    void setVisibleArea(Area area);

    /// The text is empty while there is no output. After an edit, it stays until the next one is ready.
    const OutputText& text() const { return m_text; }
    void drawOver(Overlay& overlay) const;

signals:
    void textChanged();
    void overlayChanged();

private:
    /// Everything that the text depends on.
    struct Request {
        std::shared_ptr<const JobResult> result;
        std::size_t route = 0;
        RouteForm form = RouteForm::Grid;
        std::optional<Area> part;

        bool operator==(const Request&) const = default;
    };

    std::optional<Area> partToShow() const;
    void update();
    void launch();
    void forget();

    GridDocument& m_document;
    ResultActivity& m_result;
    bool m_isTextWanted = false;
    bool m_areCharactersWanted = false;
    RouteForm m_form = RouteForm::Grid;
    Area m_visibleArea;

    Request m_request;
    OutputText m_text;
    std::shared_ptr<const Board> m_withResult; ///< It belongs to the result and the route of m_request, or is null.
    std::shared_ptr<const Annotation> m_characters;
    QTimer m_delay;
    Worker m_worker;
};

} // namespace gridwright
