#pragma once

#include <memory>
#include <vector>

namespace playbench::cqb {

/// A list that only grows. Copies share all but its last few items, which keeps snapshots of a long run small.
template <typename T> class Log {
public:
    void add(const T& item)
    {
        m_tail.push_back(item);
        if (m_tail.size() == pageSize) {
            m_pages.push_back(std::make_shared<const std::vector<T>>(std::move(m_tail)));
            m_tail = {};
        }
    }

    [[nodiscard]] std::size_t size() const { return (m_pages.size() * pageSize) + m_tail.size(); }

    [[nodiscard]] const T& operator[](std::size_t index) const
    {
        const std::size_t page = index / pageSize;
        return (page < m_pages.size() ? *m_pages[page] : m_tail)[index % pageSize];
    }

    struct Iterator {
        const Log* log;
        std::size_t index;

        const T& operator*() const { return (*log)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }

private:
    static constexpr std::size_t pageSize = 512;

    std::vector<std::shared_ptr<const std::vector<T>>> m_pages;
    std::vector<T> m_tail;
};

} // namespace playbench::cqb
