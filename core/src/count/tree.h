// What the two searches share: guessing the size of a search tree, and cutting it into parts and
// tasks. All of it gives the same on every machine.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "count/tasks.h"

namespace bitqueens::counting {

/// A node is a board with some queens on it. Its `pos` holds the squares to try for the next one,
/// and its `piece` says which piece of the board it grew from.
template <class Tree>
concept SearchTree = requires(const Tree tree, const typename Tree::Node node,
                              std::span<const typename Tree::Node> nodes, WorkMeter meter) {
    { tree.roots() } -> std::same_as<std::vector<typename Tree::Node>>;
    { tree.rowsLeft(node) } -> std::same_as<int>;
    // Nothing for a dead end.
    { tree.child(node, node.pos) } -> std::same_as<std::optional<typename Tree::Node>>;
    // What `count` tells its meter for each queen that it places from this node.
    { tree.workOfAQueen(node) } -> std::same_as<Count>;
    // The solutions of the whole board that nodes of one piece stand for.
    { tree.count(nodes, meter) } -> std::same_as<Count>;
};

template <SearchTree Tree>
using Nodes = std::vector<typename Tree::Node>;

/// Its sequence is fixed by the standard, and it costs nothing to seed.
using TreeRandom = std::minstd_rand;

/// The children of `picks` of the nodes' `choices` squares: one from each equal stretch of them.
/// For each child, `onChild` is told its parent and the square that was taken.
template <SearchTree Tree, class OnChild>
Nodes<Tree> sampleOfChildren(const Tree& tree, const Nodes<Tree>& nodes, Count choices, Count picks,
                             TreeRandom& random, const OnChild& onChild) {
    Nodes<Tree> children;
    children.reserve(picks);
    auto node = nodes.begin();
    Mask pos = node->pos;
    Count passed = 0;
    for (Count pick = 0; pick < picks; ++pick) {
        const Count wanted = (pick * choices + random() % choices) / picks;
        for (; passed < wanted; ++passed) {
            pos &= pos - 1;
            if (pos == 0) pos = (++node)->pos;
        }
        if (tree.rowsLeft(*node) == 1) continue;
        const auto child = tree.child(*node, lowestBit(pos));
        if (!child) continue;
        children.push_back(*child);
        onChild(*node, lowestBit(pos));
    }
    return children;
}

/// About how much work lies below the nodes. This is Knuth's estimator with a population in place
/// of single descents: those nearly all die early on a crowded board, while a population refills
/// from its survivors.
template <SearchTree Tree>
double estimateWork(const Tree& tree, Nodes<Tree> nodes, Count population) {
    TreeRandom random;
    double sampleWeight = 1;
    double total = 0;
    while (!nodes.empty()) {
        Count choices = 0;
        Count work = 0;
        for (const auto& node : nodes) {
            const Count squares = std::popcount(node.pos);
            choices += squares;
            work += squares * tree.workOfAQueen(node);
        }
        // Written as a * b + c, it would be rounded once on some machines and twice on others.
        total = std::fma(sampleWeight, static_cast<double>(work), total);
        const Count picks = std::min(choices, population);
        sampleWeight *= static_cast<double>(choices) / static_cast<double>(picks);
        nodes = sampleOfChildren(tree, nodes, choices, picks, random, [](const auto&, Mask) {});
    }
    return total;
}

/// Replaces nodes by their children, in place, until there are `wanted` or none can be replaced.
/// The highest go first, so that the nodes stay alike in size.
template <SearchTree Tree>
Nodes<Tree> widened(const Tree& tree, Nodes<Tree> nodes, std::size_t wanted) {
    while (nodes.size() < wanted) {
        int highest = 1;
        for (const auto& node : nodes) highest = std::max(highest, tree.rowsLeft(node));
        if (highest == 1) break;
        Nodes<Tree> next;
        next.reserve(std::min(wanted, nodes.size() * kMaxSize) + kMaxSize);
        std::size_t waiting = nodes.size();
        for (const auto& node : nodes) {
            if (next.size() + waiting-- >= wanted || tree.rowsLeft(node) < highest) {
                next.push_back(node);
                continue;
            }
            for (Mask pos = node.pos; pos != 0; pos &= pos - 1) {
                if (const auto child = tree.child(node, lowestBit(pos))) next.push_back(*child);
            }
        }
        nodes = std::move(next);
    }
    return nodes;
}

/// Shares out the nodes round-robin. Many parts are split in rounds, into groups and then within
/// one group, so that any number of them takes little memory.
template <SearchTree Tree>
Nodes<Tree> nodesOfPart(const Tree& tree, Part part) {
    constexpr Count kMostGroups = 64;
    constexpr Count kNodesPerGroup = 64;
    Nodes<Tree> nodes = tree.roots();
    while (part.of > 1) {
        const Count groups = std::min(part.of, kMostGroups);
        const Count group = part.index % groups;
        const Nodes<Tree> frontier = widened(tree, std::move(nodes), groups * kNodesPerGroup);
        nodes = {};
        for (Count i = group; i < frontier.size(); i += groups) nodes.push_back(frontier[i]);
        part = {.index = part.index / groups, .of = (part.of - 1 - group) / groups + 1};
    }
    return nodes;
}

template <SearchTree Tree>
Count countByPiece(const Tree& tree, std::span<const typename Tree::Node> nodes, WorkMeter& meter) {
    Count total = 0;
    for (auto first = nodes.begin(); first != nodes.end();) {
        const auto end = std::find_if(first, nodes.end(),
                                      [&](const auto& node) { return node.piece != first->piece; });
        total = checkedSum(total, tree.count({first, end}, meter));
        first = end;
    }
    return total;
}

/// Up to `wanted` tasks that between them count what is below the nodes. They come shuffled, so
/// that those finished at any moment are a fair sample.
template <SearchTree Tree>
Tasks tasksBelow(std::shared_ptr<const Tree> tree, Nodes<Tree> nodes, std::size_t wanted) {
    nodes = widened(*tree, std::move(nodes), wanted);
    std::vector<std::size_t> order = shuffledNumbers(std::min(nodes.size(), wanted));

    Tasks tasks{.count = order.size()};
    tasks.run = [tree = std::move(tree), nodes = std::move(nodes), order = std::move(order)](
                    std::size_t task, WorkMeter& meter) {
        const std::size_t begin = nodes.size() * order[task] / order.size();
        const std::size_t end = nodes.size() * (order[task] + 1) / order.size();
        return countByPiece(*tree, std::span(nodes).subspan(begin, end - begin), meter);
    };
    return tasks;
}

}  // namespace bitqueens::counting
