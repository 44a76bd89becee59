#pragma once

#include "modules/pictures/find/pieces.h"

namespace gridwright {

enum WallState : uchar { SurelyOpen, MaybeOpen, MaybeWall, SurelyWall };

/// Examines the places of a lattice where vertical walls may stand. For horizontal walls, it is given the transposed
/// images.
class VerticalWalls {
public:
    /// `columns` and `rows` are the lines of the lattice. The object keeps references to them.
    VerticalWalls(cv::Mat ink, const std::vector<double>& columns, const std::vector<double>& rows, Widths widths,
                  int threshold);

    /// Sets the cells in odd rows and even columns, and draws the walls that it sees into `explained`.
    void read(cv::Mat1b states, cv::Mat explained) const;

private:
    /// What one row of pixels shows of a wall's place.
    struct Crossing {
        int peak = 0;  ///< The most ink on a line in the place.
        int ridge = 0; ///< How much more that is than in the rooms on either side.
    };

    cv::Rect placeAt(int row, double x, double reach) const;
    cv::Mat1f drift() const;
    std::pair<double, double> inkedPixels(cv::Rect place) const;
    std::vector<Crossing> crossingsAt(int row, double x) const;
    double faintestWall(const cv::Mat1f& shifts) const;
    WallState stateOf(const std::vector<Crossing>& crossings, double faintest) const;

    cv::Mat m_ink;
    const std::vector<double>& m_columns;
    const std::vector<double>& m_rows;
    Widths m_widths;
    int m_threshold;
};

} // namespace gridwright
