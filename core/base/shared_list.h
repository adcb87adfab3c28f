#pragma once

#include <initializer_list>
#include <memory>
#include <vector>

namespace playbench {

/// A list whose copies share their items until one is edited, which keeps copies of a document cheap.
template <typename T> class SharedList {
public:
    using value_type = T;

    SharedList() = default;
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}
    explicit SharedList(std::vector<T> items) : m_items(std::make_shared<std::vector<T>>(std::move(items))) {}

    [[nodiscard]] std::size_t size() const { return m_items ? m_items->size() : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const T* begin() const { return m_items ? m_items->data() : nullptr; }
    [[nodiscard]] const T* end() const { return begin() + size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const { return (*m_items)[index]; }

    /// The items, for changing. Do not keep the reference past a copy of the list.
    [[nodiscard]] std::vector<T>& edit()
    {
        if (m_items.use_count() != 1) {
            m_items = std::make_shared<std::vector<T>>(begin(), end());
        }
        return *m_items;
    }

private:
    std::shared_ptr<std::vector<T>> m_items;
};

} // namespace playbench
