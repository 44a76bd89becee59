#pragma once

#include "core/grid/turn.h"
#include "window/document/grid/clip.h"
#include "window/document/grid/grid_document.h"
#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

/// Pasted cells, or a stamp, that float over the grid until they are placed. They follow the pointer while that is over
/// the grid, and else lie at the cursor.
class FloatingPaste : public QObject {
    Q_OBJECT

public:
    enum class Kind { Paste, Stamp };

    FloatingPaste(GridView& view, GridDocument& document);

    bool isOn() const { return m_clip.has_value(); }
    /// A stamp keeps floating after it was placed, so that it can be placed again.
    void begin(const Clip& clip, Kind kind);
    void turn(Turn turn);
    void place();
    void cancel();

signals:
    /// The cells have begun or stopped floating.
    void changed();
    void remarked(const QString& text);

private:
    Position corner() const;
    void prepare();
    void updatePosition();

    GridView& m_view;
    GridDocument& m_document;
    std::optional<Clip> m_clip;
    bool m_isStamp = false;
    Turn m_turn;
    std::optional<FloatingCells> m_shown;
    Worker m_worker;
};

} // namespace gridwright
