#include "libraries.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <opencv2/imgproc.hpp>

namespace gridwright::bench {

namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;

struct EndReached {};

struct Measurer : boost::default_bfs_visitor {
    std::vector<int>* distance;
    std::uint32_t end;

    // NOLINTNEXTLINE(readability-identifier-naming): Boost calls it by this name.
    void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const
    {
        (*distance)[target(edge, graph)] = (*distance)[source(edge, graph)] + 1;
        if (target(edge, graph) == end)
            throw EndReached(); // The library's one way to stop a search.
    }
};

cv::Mat floorImage(const textbook::Maze& maze)
{
    cv::setNumThreads(0);
    cv::Mat image(static_cast<int>(maze.cells.size()) / maze.width, maze.width, CV_8UC1);
    std::transform(maze.cells.begin(), maze.cells.end(), image.data, [](char cell) { return cell == '#' ? 0 : 1; });
    return image;
}

} // namespace

std::function<std::int64_t()> boostBreadthFirst(const textbook::Maze& maze)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (int at = 0; at < std::ssize(maze.cells); ++at) {
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            if (maze.cells[at] != '#' && maze.cells[at + step] != '#')
                edges.emplace_back(at, at + step);
        }
    }
    const auto graph = std::make_shared<Graph>(boost::edges_are_sorted, edges.begin(), edges.end(),
                                               static_cast<std::uint32_t>(maze.cells.size()));
    return [graph, &maze]() -> std::int64_t {
        std::vector<int> distance(maze.cells.size());
        try {
            const Measurer measurer{{}, &distance, static_cast<std::uint32_t>(maze.end)};
            boost::breadth_first_search(*graph, maze.start, boost::visitor(measurer));
        } catch (const EndReached&) {
            return distance[maze.end];
        }
        return -1;
    };
}

std::function<std::int64_t()> openCvFloodFill(const textbook::Maze& maze)
{
    // Each fill gives the region a new shade, so that the image need not be copied for the next.
    return [image = floorImage(maze), shade = 1, &maze]() mutable {
        shade = 3 - shade;
        return cv::floodFill(image, {maze.start % maze.width, maze.start / maze.width}, shade);
    };
}

std::function<std::int64_t()> openCvComponents(const textbook::Maze& maze)
{
    const auto labelled = [image = floorImage(maze)] {
        cv::Mat labels;
        cv::connectedComponents(image, labels, 4);
        return labels;
    };
    const cv::Mat labels = labelled();
    return [labelled, reached = cv::countNonZero(labels == labels.at<int>(maze.start))] {
        labelled();
        return reached;
    };
}

} // namespace gridwright::bench
