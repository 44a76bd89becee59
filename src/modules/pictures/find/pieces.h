#pragma once

#include <functional>
#include <opencv2/core.hpp>
#include <vector>

// Measures of a mask, whose pixels are 0 or 255.

namespace gridwright {

/// The connected parts of a mask.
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

    /// By their labels, which count from 1.
    const std::vector<Piece>& all() const { return m_pieces; }
    const cv::Mat1i& labels() const { return m_labels; }
    /// Null in an empty mask.
    const Piece* largest() const;
    cv::Mat maskOf(const std::function<bool(const Piece&)>& isWanted) const;
    /// For each label, how many of its pixels a mask of the same size has.
    std::vector<int> pixelsUnder(const cv::Mat& mask) const;
    bool touchesFrame(const Piece& piece) const;

private:
    cv::Mat1i m_labels;
    std::vector<Piece> m_pieces;
};

/// The usual width of a maze's walls and of its corridors, in pixels. 0 where there are none.
struct Widths {
    double wall = 0;
    double corridor = 0;

    static Widths of(const cv::Mat& walls);
    /// Of the upright ones alone.
    static Widths across(const cv::Mat& walls);
    double pitch() const { return wall + corridor; }
};

/// For each pixel, how far the nearest one of the mask is.
cv::Mat1f distancesTo(const cv::Mat& mask);

/// The length of the line between a mask's pixels and the others.
double edgeLengthOf(const cv::Mat& mask);

/// A pixel for each square of that side, set if any of the square's is.
cv::Mat reducedMask(const cv::Mat& mask, int step);

} // namespace gridwright
