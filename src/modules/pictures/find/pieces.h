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
    /// Returns the mask of some pieces. If `area` is not empty, only that part of the mask is made.
    cv::Mat maskOf(const std::function<bool(const Piece&)>& isWanted, cv::Rect area = {}) const;
    std::vector<cv::Point> pixelsOf(const Piece& piece) const;
    /// For each label, counts its pixels that are set in another mask of the same size.
    std::vector<int> pixelsUnder(const cv::Mat& mask) const;
    bool touchesFrame(const Piece& piece) const;

private:
    cv::Mat1i m_labels;
    std::vector<Piece> m_pieces;
};

/// The typical widths of a maze's walls and corridors, in pixels. A width is 0 if there is nothing to measure.
struct Widths {
    /// If the corridors along the two axes differ by more than this factor, the wider is really a corridor's length.
    static constexpr double mostStretch = 1.4;

    double wall = 0;
    double corridor = 0;

    static Widths of(const cv::Mat& walls);
    /// Measures only along the rows, which gives the widths of the vertical walls and corridors.
    static Widths across(const cv::Mat& walls);
    double pitch() const { return wall + corridor; }
    /// Whether the maze is drawn as rooms with lines between them, and not as blocks.
    bool hasThinWalls() const
    {
        constexpr double mostWallInCorridors = 0.7;
        return wall < mostWallInCorridors * corridor;
    }
};

/// Returns each pixel's distance to the nearest pixel of the mask.
cv::Mat1f distancesTo(const cv::Mat& mask);

/// Returns the length of the boundary between the mask's pixels and the others.
double edgeLengthOf(const cv::Mat& mask);

/// Returns the convex hull of the mask's pixels, which is empty if there are none.
std::vector<cv::Point> hullOf(const cv::Mat& mask);

std::vector<cv::Point> shiftedBy(std::vector<cv::Point> points, cv::Point offset);

/// Returns a mask of that size in which the hull is filled.
cv::Mat filledHull(const std::vector<cv::Point>& hull, cv::Size size);

/// Returns the mask with every pixel set that is at most `reach` away from it along each axis.
cv::Mat grownBy(const cv::Mat& mask, int reach);

/// Returns the rectangle with a margin on each side, cut to an image of that size.
cv::Rect withMargin(cv::Rect box, int margin, cv::Size size);

/// Returns the middle half of an image of that size, along each axis.
cv::Rect middleOf(cv::Size size);

/// Counts the pixels in which the lines of two masks of one size differ, other than by being a little wider.
int pixelsThatDiffer(const cv::Mat& one, const cv::Mat& other);

/// Reduces the mask by a factor of `step`. A pixel is set if any pixel of its square is set.
cv::Mat reducedMask(const cv::Mat& mask, int step);

} // namespace gridwright
