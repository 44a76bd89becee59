#pragma once

#include <functional>
#include <opencv2/core.hpp>
#include <vector>

// Measurements of a mask whose pixels are 0 or 255.

namespace gridwright {

/// The connected components of a mask.
class Pieces {
public:
    struct Piece {
        int label = 0;
        cv::Rect box;
        int area = 0;
        cv::Point2d centre;

        int side() const { return std::max(box.width, box.height); }
    };

    /// `neighbours` is 4 or 8.
    Pieces(const cv::Mat& mask, int neighbours);

    /// The pieces, in the order of their labels, which count from 1.
    const std::vector<Piece>& all() const { return m_pieces; }
    const cv::Mat1i& labels() const { return m_labels; }
    /// Returns null if the mask is empty.
    const Piece* largest() const;
    cv::Mat maskOf(const std::function<bool(const Piece&)>& isWanted) const;
    /// For each label, counts its pixels that are set in another mask of the same size.
    std::vector<int> pixelsUnder(const cv::Mat& mask) const;
    bool touchesFrame(const Piece& piece) const;

private:
    cv::Mat1i m_labels;
    std::vector<Piece> m_pieces;
};

/// The typical widths of a maze's walls and corridors, in pixels. A width is 0 if there is nothing to measure.
struct Widths {
    double wall = 0;
    double corridor = 0;

    static Widths of(const cv::Mat& walls);
    /// Measures only along the rows, which gives the widths of the vertical walls and corridors.
    static Widths across(const cv::Mat& walls);
    double pitch() const { return wall + corridor; }
};

/// Returns each pixel's distance to the nearest pixel of the mask.
cv::Mat1f distancesTo(const cv::Mat& mask);

/// Returns the length of the boundary between the mask's pixels and the others.
double edgeLengthOf(const cv::Mat& mask);

/// Reduces the mask by a factor of `step`. A pixel is set if any pixel of its square is set.
cv::Mat reducedMask(const cv::Mat& mask, int step);

} // namespace gridwright
